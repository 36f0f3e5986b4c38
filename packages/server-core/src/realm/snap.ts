import { nextCount, type Motion, type Place, type Vec2, type Vec3 } from '@tidewake/schema';
import { markersOf } from '@tidewake/schema/internal';
import { standingSpot, stepsIn, type GameMap } from '@tidewake/sim';
import {
  createBearing,
  endDash,
  footingAt,
  fromMoverFrame,
  isNearMover,
  placeOfSpawn,
  settleHero,
  toMoverFrame,
  yawOfDegrees,
} from '@tidewake/sim/internal';
import { freeSpotAt } from './free-spot.ts';
import { checkCoordinate } from './guard-numbers.ts';
import type { EnginePlayer } from './player.ts';
import type { Player } from './public-player.ts';
import type { Realm } from './public-realm.ts';
import type { EngineRealm } from './realm.ts';
import { moverOf, savedRide } from './riding.ts';
import { roomWithMap, type Spot, type Trip } from './travel.ts';

/** With no `y`, it is on the terrain, or where there is none, on the floor under the hero's own height. With no `map`, it is on the hero's own. */
export type Destination = Vec2 & { y?: number; map?: number | undefined };

/** The longest that a hero is kept from harm for a page that is loading their map. */
export const LOADING_STEPS = stepsIn(20);

/**
 * Teleports a hero, and cuts their camera. It is the one way to move a hero other than by a step or a door. With no
 * `y`, they land on the terrain, and with no `map`, they stay on their own. Throws if `reason` is in no feature's
 * `snapReasons`, or if the place is not finite or names no map.
 *
 * If the map is not live in this room, the hero travels there a moment later, or is told why they cannot.
 */
export function snapHero(realm: Realm, player: Player, reason: string, to: Destination): void {
  snap(realm as EngineRealm, player as EnginePlayer, reason, to);
}

/** The counter is in the state, beside the position, because a message could reach a client before the move or after it. */
function snap(realm: EngineRealm, player: EnginePlayer, reason: string, to: Destination): void {
  if (!realm.services.contract.snapReasons.includes(reason)) {
    throw new Error(`"${reason}" is not among any feature's snapReasons`);
  }
  const { motion, hero } = player;
  const { x, y = 0, z, map = motion.map } = to;
  for (const [axis, value] of Object.entries({ x, y, z })) checkCoordinate(`A snap's ${axis}`, value);
  if (!realm.maps[map]) throw new RangeError(`There is no map with the index ${map}`);
  if (!isLive(realm, map))
    return void travelTo(realm, player, spotAt(realm, player, to), { snapReason: reason, isAtSpawn: false });
  if (map === motion.map) relocate(realm, player, to);
  else cross(realm, player, to);
  hero.snaps = motion.snaps = nextCount(motion.snaps);
  hero.snapReason = reason;
  reportSnap(realm, player, reason);
}

export function reportSnap(realm: EngineRealm, player: EnginePlayer, reason: string): void {
  realm.services.metrics.snaps.inc({ reason });
  realm.systems.call('snapped', player, reason);
}

export const isLive = ({ maps, liveMaps }: Realm, map = 0): boolean => liveMaps.includes(maps[map]!);

/** Sends a hero to a spot on a map that is not live here. */
export function travelTo(
  realm: EngineRealm,
  player: EnginePlayer,
  spot: Spot,
  how: Omit<Trip, 'room' | 'spot'>,
): Promise<boolean> {
  return realm.travel.begin(player, { ...how, spot, room: roomWithMap(realm, player, spot.map!) });
}

/** Where a hero would be set down, in the form that another room takes. */
export function spotAt(realm: EngineRealm, { motion }: Player, to: Destination, yaw = motion.yaw): Spot {
  const map = realm.maps[to.map ?? motion.map]!;
  const { x, y, z } = landingOn(map, motion, to);
  map.body.footing(x, y, z);
  const mover = map.movers[map.body.floorMover];
  return { x, y, z, yaw, map: map.id, ...savedRide(realm, mover, realm.tick, { x, y, z, yaw }) };
}

/** The spawn that a map's home is at, if there is one. */
export const homeSpawnOf = (map: GameMap) =>
  markersOf(map, 'spawn').find(({ x, z }) => x === map.home.x && z === map.home.z);

/**
 * Takes a hero to a map as a door does: to the spawn of that name, or else to the map's home. It counts as an
 * arrival, and not as a snap. Throws if there is no such map or spawn.
 *
 * If the map is not live in this room, the hero travels there a moment later, or is told why they cannot.
 */
export function moveToMap(realm: Realm, player: Player, mapId: string, spawnName?: string): void {
  const [engine, hero] = [realm as EngineRealm, player as EnginePlayer];
  const { place, yaw } = findSpawn(realm, mapId, spawnName);
  if (!isLive(realm, place.map))
    return void travelTo(engine, hero, spotAt(engine, hero, place, yaw), { isAtSpawn: true });
  if (yaw !== undefined) player.motion.yaw = yaw;
  cross(engine, hero, freeSpotAt(realm, place, player));
}

/** Throws if there is no such map or spawn. */
export function findSpawn(
  realm: Realm,
  mapId: string,
  spawnName?: string,
): { place: Place; yaw: number | undefined } {
  const map = realm.maps.find(({ id }) => id === mapId);
  if (!map) throw new Error(`There is no map "${mapId}"`);
  const spawn =
    spawnName === undefined
      ? homeSpawnOf(map)
      : markersOf(map, 'spawn').find(({ name }) => name === spawnName);
  if (!spawn && spawnName !== undefined) throw new Error(`The map "${mapId}" has no spawn "${spawnName}"`);
  return {
    place: placeOfSpawn(map, spawn ?? map.home),
    yaw: spawn?.yawDegrees === undefined ? undefined : yawOfDegrees(spawn.yawDegrees),
  };
}

function cross(realm: EngineRealm, player: EnginePlayer, to: Destination): void {
  const { motion, hero, vitals } = player;
  relocate(realm, player, to);
  hero.crossings = motion.crossings = nextCount(motion.crossings);
  vitals.safeSteps = LOADING_STEPS;
  realm.systems.call('crossed', player);
}

/** Turns a hero, and ignores the inputs that their player made before seeing it, which would turn them back. */
export function turnHero({ motion, hero }: Player, yaw: number): void {
  motion.yaw = Math.fround(yaw);
  hero.crossings = motion.crossings = nextCount(motion.crossings);
}

function landingOn(map: GameMap, motion: Motion, to: Destination): Vec3 {
  const { x, z } = to;
  const heights =
    to.y === undefined && !map.hasTerrain ? [motion.y, map.body.top] : [to.y ?? map.heightAt(x, z)];
  return heights.map((y) => standingSpot(map, { x, y, z })).find(Boolean) ?? { x, y: heights[0]!, z };
}

/** The place was chosen with the movers as they are at the room's tick, so a hero who is behind that skips to it. */
function relocate(realm: EngineRealm, player: EnginePlayer, to: Destination): void {
  const { motion } = player;
  setDown(realm, motion, to);
  if (!isNearMover(realm.maps[motion.map]!, motion)) return;
  player.tick = Math.max(player.tick, realm.tick);
  const mover = moverOf(realm, motion);
  const onMover = toMoverFrame(mover, realm.tick, realm.switches, motion, createBearing());
  const { x, y, z } = fromMoverFrame(mover, player.tick, realm.switches, onMover, onMover);
  Object.assign(motion, { x: Math.fround(x), y: Math.fround(y), z: Math.fround(z) });
}

/** At rest on their feet at the room's tick, with any jump, dash or push over. */
export function setDown(realm: EngineRealm, motion: Motion, to: Destination): void {
  const around = realm.around({ map: to.map ?? motion.map });
  const { island: map } = around;
  const at = landingOn(map, motion, to);
  realm.history.cut(motion, { forgets: motion.map !== map.index });
  motion.map = map.index;
  motion.x = Math.fround(at.x);
  motion.z = Math.fround(at.z);
  motion.y = Math.fround(footingAt(around, { x: motion.x, y: at.y, z: motion.z }));
  motion.riseSpeed = motion.jumpSteps = 0;
  motion.grounded = true;
  endDash(motion, realm.world.movement);
  settleHero(motion, around);
}
