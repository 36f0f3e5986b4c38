import type { Place, Vec3 } from '@tidewake/schema';
import { NUMBERS_PER_POSE, type Ride } from '@tidewake/schema/internal';
import { Vector3 } from 'three';
import { createPose, toWorld } from '../movers/pose.ts';
import type { GameMap } from './game-map.ts';
import { matrixOnMap } from './mover-travel.ts';
import { MOST_MARKER_OFFSET } from './sunk.ts';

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
): { ride: Ride; y: number } | undefined {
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

/** Where a spawn or a home is at a bound map's time. One that stands on a mover goes with it. */
export function placeOfSpawn(
  { movers, time, index }: GameMap,
  { x, y, z, ride }: Vec3 & { ride?: Ride | undefined },
): Place {
  const place = { x, y, z, map: index };
  if (ride) toWorld(movers[ride.mover]!.poseAt(time.tick, time.switches, createPose()), ride, place);
  return place;
}
