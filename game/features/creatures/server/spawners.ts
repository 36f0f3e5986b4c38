import type { Place, Vec3 } from '@tidewake/schema';
import type { Realm } from '@tidewake/server-core';
import {
  MapError,
  bindMap,
  standingSpot,
  stepsIn,
  travel,
  type GameMap,
  type MapDraft,
  type Surroundings,
} from '@tidewake/sim';
import { withoutLoops } from '@tidewake/sim/navigation';
import { creatures } from '../shared.ts';
import type { Herd } from './herd.ts';
import type { Kind, Mind } from './mind.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Of a creature's radius, which makes a sunflower's pattern with room between its seeds. */
const SPREAD = 1.6;

/** It may be on a drawbridge, or a gate may stand on it. */
const spotOf = (map: GameMap, marker: Vec3): Vec3 | undefined =>
  standingSpot(withoutLoops(map), marker) ?? standingSpot(map.still, marker);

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
    if (!spotOf(bindMap(map.bare, map.bare.time), marker))
      throw new MapError(`${where} has no floor with room to stand`);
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
  const map = withoutLoops(around.island);
  const middle = spotOf(map, marker) ?? marker;
  const [spot, distance] = [
    { x: middle.x, y: middle.y, z: middle.z },
    SPREAD * rules.radius * Math.sqrt(index),
  ];
  travel(spot, Math.cos(index * GOLDEN_ANGLE) * distance, Math.sin(index * GOLDEN_ANGLE) * distance, {
    ...around,
    island: map,
  });
  const y = map.body.footing(spot.x, spot.y, spot.z);
  return {
    ...(middle.y - y <= distance + map.body.stepHeight && y > map.body.bottom ? { ...spot, y } : middle),
    map: marker.map,
  };
}
