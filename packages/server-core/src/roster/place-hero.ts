import { FIRST_MAP, nextCount, type Motion, type Place } from '@tidewake/schema';
import { standingSpot, type GameMap } from '@tidewake/sim';
import {
  createBearing,
  fromMoverFrame,
  placeOfSpawn,
  treadingHeight,
  yawOfDegrees,
} from '@tidewake/sim/internal';
import { freeSpotAt, freeSpotBeside, isBuried } from '../realm/free-spot.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { moverOf } from '../realm/riding.ts';
import { homeSpawnOf, setDown } from '../realm/snap.ts';
import type { Spot } from '../realm/travel.ts';
import type { Arrival, PlayState } from '../storage/index.ts';

/** Toward the bottom of the follow view, which shows the face. */
const SPAWN_YAW = -Math.PI / 2;

/**
 * Sets a joining hero down, and returns their arrival if this ends a trip. One who is handed over in play stays exactly
 * as they are, even in the water. One who was in a room of a kind, and is not going back to it, starts at its entrance.
 */
export function placeHero(
  realm: EngineRealm,
  motion: Motion,
  place: Spot | undefined,
  playState: PlayState | undefined,
  isHandedOver: boolean,
): Arrival | undefined {
  const map = liveMapOf(realm, place);
  if (!place || !map) return void restore(realm, motion, playState?.kindRoom?.entrance ?? place);
  if (isHandedOver && !playState?.ended && !place.ride) return undefined;
  const arrival = playState?.arrival;
  if (!arrival) return void restore(realm, motion, place);

  const to = { x: place.x, y: place.y, z: place.z, map: map.index };
  if (!board(realm, motion, place, arrival.isAtSpawn)) {
    // An entrance is wherever the hero set off from, which may be over a void.
    if (arrival.isAtSpawn && !standingSpot(map, to)) restore(realm, motion, place);
    else setDown(realm, motion, arrival.isAtSpawn ? freeSpotAt(realm, to) : to);
    motion.yaw = Math.fround(place.yaw);
  }
  motion.crossings = nextCount(motion.crossings);
  return arrival;
}

/** Where they were saved, if that is still a place to be, and otherwise at a home. */
function restore(realm: EngineRealm, motion: Motion, place: Spot | undefined): void {
  if (board(realm, motion, place)) return;
  const { liveMaps, world } = realm;
  const map = liveMapOf(realm, place);
  // If something low has been built where they stood, they stand on it.
  const spot =
    place &&
    map &&
    (standingSpot(map, place) ?? standingSpot(map, { ...place, y: place.y + world.movement.height }));
  // The fallen are in no danger from deep water.
  const fits = spot && !isBuried(map, spot) && (!motion.alive || canWade(realm, { ...spot, map: map.index }));
  const start = map ?? liveMaps.find(({ id }) => id === world.start) ?? liveMaps[0]!;
  const home = placeOfSpawn(start, start.home);
  setDown(realm, motion, fits ? { ...spot, map: start.index } : freeSpotBeside(realm, home));
  motion.yaw = Math.fround(place?.yaw ?? yawAtHome(start));
}

/** Sets a rider down on their mover, wherever it is in this room. Gives false if it is gone, or has no floor there. */
function board(realm: EngineRealm, motion: Motion, place: Spot | undefined, stepsAside = false): boolean {
  const map = liveMapOf(realm, place);
  const ride = place?.ride;
  if (!map || !ride) return false;
  // An edit of the level can change the order of its movers, and two can share a name.
  const mover = [map.movers[ride.index], ...map.movers].find((each) => each?.name === ride.name);
  if (!mover) return false;
  const there = fromMoverFrame(mover, realm.tick, realm.switches, ride, createBearing());
  const spot = standingSpot(map, there);
  if (!spot) return false;
  const to = { ...spot, map: map.index };
  setDown(realm, motion, stepsAside ? freeSpotAt(realm, to) : to);
  motion.yaw = Math.fround(there.yaw);
  return stepsAside || moverOf(realm, motion) !== undefined;
}

const liveMapOf = ({ liveMaps }: EngineRealm, place: Spot | undefined): GameMap | undefined =>
  place && liveMaps.find(({ id }) => id === (place.map ?? FIRST_MAP));

const canWade = (realm: EngineRealm, at: Place): boolean => treadingHeight(realm.around(at)) <= at.y;

function yawAtHome(map: GameMap): number {
  const degrees = homeSpawnOf(map)?.yawDegrees;
  return degrees === undefined ? SPAWN_YAW : yawOfDegrees(degrees);
}
