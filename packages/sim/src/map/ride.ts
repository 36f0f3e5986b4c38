import type { Place, Ride, Vec3 } from '@tidewake/schema';
import { NUMBERS_PER_POSE } from '@tidewake/schema/internal';
import { Vector3 } from 'three';
import { START_TIME } from '../movers/switches.ts';
import { bindMap, type GameMap } from './game-map.ts';
import { matrixOnMap } from './mover-travel.ts';
import { MOST_MARKER_OFFSET, raiseOntoFloor } from './sunk.ts';

/** A spawn stands on a mover only if there is floor this far to each side of it. A bar that passes under it has none. */
const FOOT_UNITS = 0.3;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
/** A mover that is no higher than this above the floor is level with it. */
const SAME_UNITS = 0.01;

/**
 * The mover that a place stands on, and the height of its floor there. That is one that is under it at its first key,
 * or, if the place has no other floor, one that passes under it.
 */
export function findRide(
  { still: { body, movers } }: GameMap,
  { x, y, z }: Vec3,
): { ride: Ride; y: number; pose: number } | undefined {
  const stillFloor = body.footing(x, y, z);
  const hasFloor = stillFloor > body.bottom && y - stillFloor <= MOST_MARKER_OFFSET;
  const top = y + body.stepHeight;
  const depth = top - Math.max(y - MOST_MARKER_OFFSET, stillFloor + SAME_UNITS);
  const all = movers.map(({ baked }) => baked);
  const found = movers.flatMap(({ index, baked, range, solids }) => {
    if (range.distanceToPoint(new Vector3(x, y, z)) > MOST_MARKER_OFFSET) return [];
    for (let pose = 0; pose < (hasFloor ? 1 : baked.poses.length / NUMBERS_PER_POSE); pose++) {
      const inward = matrixOnMap(baked, all, pose).invert();
      const down = new Vector3(0, -1, 0).transformDirection(inward);
      const dropAt = (dx: number, dz: number) =>
        solids.raycast(new Vector3(x + dx, top, z + dz).applyMatrix4(inward), down, depth)?.distance;
      const drop = dropAt(0, 0);
      if (
        drop === undefined ||
        SIDES.some(([dx, dz]) => dropAt(dx * FOOT_UNITS, dz * FOOT_UNITS) === undefined)
      )
        continue;
      const foot = new Vector3(x, top - drop, z).applyMatrix4(inward);
      return { pose, y: top - drop, ride: { mover: index, x: foot.x, y: foot.y, z: foot.z } };
    }
    return [];
  });
  return found.toSorted((a, b) => a.pose - b.pose || b.y - a.y)[0];
}

/** Fixes a point to a mover that is at its first key. */
export function rideOn({ movers }: GameMap, mover: number, { x, y, z }: Vec3): Ride {
  const all = movers.map(({ baked }) => baked);
  const own = new Vector3(x, y, z).applyMatrix4(matrixOnMap(all[mover]!, all, 0).invert());
  return { mover, x: own.x, y: own.y, z: own.z };
}

/** A marker's place on the mover that is its parent, or else on one that it stands on at that mover's first key. */
export function seatOf(
  map: GameMap,
  at: Vec3,
  parent: number | undefined,
): { ride: Ride; y: number } | undefined {
  if (parent !== undefined) {
    const raised = raiseOntoFloor(bindMap(map, START_TIME), at);
    return { y: raised.y, ride: rideOn(map, parent, raised) };
  }
  // One that hangs on the wall of a shaft is over the lift, but not on it.
  const found = findRide(map, at);
  return found?.pose === 0 && at.y - found.y <= map.body.stepHeight
    ? { y: found.y, ride: found.ride }
    : undefined;
}

/** Where a spawn or a home is at a bound map's time. One that stands on a mover goes with it. */
export function placeOfSpawn(map: GameMap, spawn: Vec3 & { ride?: Ride | undefined }): Place {
  const { x, y, z } = map.placeOf(spawn);
  return { x, y, z, map: map.index };
}
