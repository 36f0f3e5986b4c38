import type { Place } from '@tidewake/schema';
import type { Realm } from '@tidewake/server-core';
import { MapError, standingSpot, stepsIn, travel, type MapDraft, type Surroundings } from '@tidewake/sim';
import { creatures } from '../shared.ts';
import type { Herd } from './herd.ts';
import type { Kind, Mind } from './mind.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Of a creature's radius, which makes a sunflower's pattern with room between its seeds. */
const SPREAD = 1.6;

/** Throws a MapError for a marker that names no creature, or that has no floor. */
export function checkMarkers(map: MapDraft): undefined {
  const kinds = Object.keys(creatures.configOf(map.world));
  for (const marker of map.markers.filter(({ type }) => type === 'creature')) {
    const where = `the creature marker at ${[marker.x, marker.y, marker.z].join(', ')} of the map "${map.id}"`;
    if (!kinds.includes(String(marker.creature))) {
      throw new MapError(
        `${where} names "${String(marker.creature)}", and "creatures" has ${kinds.join(', ') || 'none'}`,
      );
    }
    if (!standingSpot(map.bare, marker)) throw new MapError(`${where} has no floor with room to stand`);
  }
}

/** Keeps each marker's creatures there, and brings back those that have gone. */
export class Spawners {
  private readonly posts = new Map<Mind, { at: Place; respawnSteps: number }>();
  private readonly due = new Set<{ tick: number; kind: Kind; at: Place; respawnSteps: number }>();

  constructor(
    private readonly realm: Realm,
    private readonly herd: Herd,
    kinds: ReadonlyMap<string, Kind>,
  ) {
    for (const marker of realm.liveMaps.flatMap((map) => creatures.markersOf(map, 'creature'))) {
      const [kind, around] = [kinds.get(marker.creature)!, realm.around(marker)];
      for (let index = 0; index < marker.count; index++) {
        this.due.add({
          tick: 0,
          kind,
          at: spotNear(marker, index, kind, around),
          respawnSteps: stepsIn(marker.respawnSeconds),
        });
      }
    }
  }

  tick(): void {
    for (const respawn of this.due) {
      if (respawn.tick > this.realm.tick) continue;
      this.due.delete(respawn);
      this.posts.set(this.herd.add(respawn.kind, respawn.at), respawn);
    }
  }

  gone(creature: Mind): void {
    const post = this.posts.get(creature);
    this.posts.delete(creature);
    if (post) this.due.add({ ...post, kind: creature.kind, tick: this.realm.tick + post.respawnSteps });
  }
}

function spotNear(marker: Place, index: number, { rules }: Kind, around: Surroundings): Place {
  const { island: map } = around;
  const middle = standingSpot(map, marker)!;
  const [spot, distance] = [{ ...middle }, SPREAD * rules.radius * Math.sqrt(index)];
  travel(spot, Math.cos(index * GOLDEN_ANGLE) * distance, Math.sin(index * GOLDEN_ANGLE) * distance, around);
  const y = map.body.footing(spot.x, spot.y, spot.z);
  return {
    ...(middle.y - y <= distance + map.body.stepHeight && y > map.body.bottom ? { ...spot, y } : middle),
    map: marker.map,
  };
}
