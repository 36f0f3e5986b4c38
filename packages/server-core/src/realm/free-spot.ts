import type { Place, Vec3 } from '@tidewake/schema';
import { groundDistance, isWithin, standingSpot, travel, type GameMap } from '@tidewake/sim';
import { isEnclosed } from '@tidewake/sim/internal';
import type { Player } from './public-player.ts';
import type { Realm } from './public-realm.ts';
import { isInZone, zonesOf } from './zone.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The first spots lie this far from the spawn, and no spot is this far below it. */
const RING_UNITS = 1.5;
const SPOTS_PER_RING = 6;
/** Of a hero's radius: from middle to middle, with a little air in between. */
const APART = 2.5;
/** Besides two for each hero on the map, for the spots that walls and drops rule out. */
const SPARE_TRIES = 16;

/** Where a door or a respawn sets a hero down: on the spawn, or beside it if another hero is there. */
export function freeSpotAt(realm: Realm, spawn: Place, player?: Player): Place {
  const others = othersOn(realm, spawn, player);
  return roomiest(realm, others, [spawn]).isFree ? spawn : spotAmong(realm, spawn, others);
}

/** Where a hero who joins starts: beside the spawn, which is left for those who respawn, and clear of other heroes. */
export const freeSpotBeside = (realm: Realm, spawn: Place): Place =>
  spotAmong(realm, spawn, othersOn(realm, spawn));

/** Inside a block of the level. Anyone who is in the same one as home is in a room. */
export function isBuried({ solids, home }: GameMap, at: Vec3): boolean {
  const [hero, atHome] = [at, home].map(({ x, y, z }) => isEnclosed(solids, { x, y: y + 1, z }));
  return hero! && !atHome;
}

const othersOn = ({ players }: Realm, { map = 0 }: Place, except?: Player): Place[] =>
  [...players.values()]
    .filter((each) => each !== except && each.motion.map === map)
    .map(({ motion }) => motion);

const spotAmong = (realm: Realm, spawn: Place, others: readonly Place[]): Place =>
  roomiest(realm, others, spotsRound(realm, spawn, others.length)).spot ?? spawn;

/** The first spot that is free or, in a space too small for that, the one farthest from anybody. */
function roomiest(realm: Realm, others: readonly Place[], spots: Iterable<Place>) {
  const wanted = APART * realm.world.movement.radius;
  let best: { spot?: Place; gap: number } = { gap: -1 };
  for (const spot of spots) {
    const near = others.filter((other) => isWithin(wanted, other, spot));
    if (near.length === 0) return { spot, isFree: true };
    const gap = Math.min(...near.map((other) => groundDistance(other, spot)));
    if (gap > best.gap) best = { spot, gap };
  }
  return { spot: best.spot, isFree: false };
}

/** A spiral of spots that can be walked to from the spawn, with no drop, and no door or trigger that it is not in. */
function* spotsRound(realm: Realm, spawn: Place, heroCount: number): Generator<Place> {
  const around = realm.around(spawn);
  const { body, index: map } = around.island;
  const middle = { ...(standingSpot(around.island, spawn) ?? spawn), map };
  const elsewhere = zonesOf(around.island).filter((zone) => !isInZone(zone, middle));
  for (let count = 0; count < SPARE_TRIES + 2 * heroCount; count++) {
    const angle = (heroCount + count) * GOLDEN_ANGLE;
    const distance = RING_UNITS * Math.sqrt(1 + count / SPOTS_PER_RING);
    const spot = { ...middle };
    travel(spot, Math.cos(angle) * distance, Math.sin(angle) * distance, around);
    spot.y = body.footing(spot.x, spot.y, spot.z);
    if (middle.y - spot.y < RING_UNITS && !elsewhere.some((zone) => isInZone(zone, spot))) yield spot;
  }
}
