import { nextCount, type Motion, type Vec2 } from '@tidewake/schema';
import { markersOf } from '@tidewake/schema/internal';
import { standingSpot, stepsIn, type GameMap } from '@tidewake/sim';
import { endDash, footingAt, yawOfDegrees } from '@tidewake/sim/internal';
import { freeSpotAt } from './free-spot.ts';
import { checkCoordinate } from './guard-numbers.ts';
import type { EnginePlayer } from './player.ts';
import type { Player } from './public-player.ts';
import type { Realm } from './public-realm.ts';
import type { EngineRealm } from './realm.ts';

/** With no `y`, it is on the terrain, or where there is none, on the floor under the hero's own height. With no `map`, it is on the hero's own. */
export type Destination = Vec2 & { y?: number; map?: number | undefined };

/** The longest that a hero is kept from harm for a page that is loading their map. */
const LOADING_SECONDS = 20;

/**
 * Teleports a hero, and cuts their camera. It is the one way to move a hero other than by a step or a door. With no
 * `y`, they land on the terrain, and with no `map`, they stay on their own. Throws if `reason` is in no feature's
 * `snapReasons`, or if the place is not finite or names no map.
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
  if (map === motion.map) setDown(realm, motion, to);
  else cross(realm, player, to);
  hero.snaps = motion.snaps = nextCount(motion.snaps);
  hero.snapReason = reason;
  realm.services.metrics.snaps.inc({ reason });
  realm.callSystems('snapped', (system) => system.snapped?.(player, reason));
}

/** The spawn that a map's home is at, if there is one. */
export const homeSpawnOf = (map: GameMap) =>
  markersOf(map, 'spawn').find(({ x, z }) => x === map.home.x && z === map.home.z);

/**
 * Takes a hero to a map as a door does: to the spawn of that name, or else to the map's home. It counts as an
 * arrival, and not as a snap. Throws if there is no such map or spawn.
 */
export function moveToMap(realm: Realm, player: Player, mapId: string, spawnName?: string): void {
  const map = realm.maps.find(({ id }) => id === mapId);
  if (!map) throw new Error(`There is no map "${mapId}"`);
  const spawn =
    spawnName === undefined
      ? homeSpawnOf(map)
      : markersOf(map, 'spawn').find(({ name }) => name === spawnName);
  if (!spawn && spawnName !== undefined) throw new Error(`The map "${mapId}" has no spawn "${spawnName}"`);
  if (spawn?.yawDegrees !== undefined) player.motion.yaw = yawOfDegrees(spawn.yawDegrees);
  const to = freeSpotAt(realm, { ...(spawn ?? map.home), map: map.index }, player);
  cross(realm as EngineRealm, player as EnginePlayer, to);
}

function cross(realm: EngineRealm, player: EnginePlayer, to: Destination): void {
  const { motion, hero, vitals } = player;
  setDown(realm, motion, to);
  hero.crossings = motion.crossings = nextCount(motion.crossings);
  vitals.safeSteps = stepsIn(LOADING_SECONDS);
  realm.callSystems('crossed', (system) => system.crossed?.(player));
}

/** Turns a hero, and ignores the inputs that their player made before seeing it, which would turn them back. */
export function turnHero({ motion, hero }: Player, yaw: number): void {
  motion.yaw = Math.fround(yaw);
  hero.crossings = motion.crossings = nextCount(motion.crossings);
}

/** At rest on their feet, with any jump or dash over. */
export function setDown(realm: EngineRealm, motion: Motion, to: Destination): void {
  const around = realm.around({ map: to.map ?? motion.map });
  const { island: map } = around;
  const { x, z } = to;
  const heights =
    to.y === undefined && !map.hasTerrain ? [motion.y, map.body.top] : [to.y ?? map.heightAt(x, z)];
  const at = heights.map((y) => standingSpot(map, { x, y, z })).find(Boolean) ?? { x, y: heights[0]!, z };
  realm.history.cut(motion, { forgets: motion.map !== map.index });
  motion.map = map.index;
  motion.x = Math.fround(at.x);
  motion.z = Math.fround(at.z);
  motion.y = Math.fround(footingAt(around, { x: motion.x, y: at.y, z: motion.z }));
  motion.riseSpeed = motion.jumpSteps = 0;
  motion.grounded = true;
  endDash(motion, realm.world.movement);
}
