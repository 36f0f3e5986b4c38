import type { Vec3 } from '@tidewake/schema';
import { NUMBERS_PER_POSE, type BakedMover, type Ride } from '@tidewake/schema/internal';
import { Vector3, type Box3 } from 'three';
import { Solids } from '../collision/solids.ts';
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
 * @param still the map without its movers
 * @param paths the box that each mover stays in
 */
export function findRide(
  { body }: GameMap,
  movers: readonly BakedMover[],
  paths: readonly Box3[],
  { x, y, z }: Vec3,
): { ride: Ride; y: number } | undefined {
  const stillFloor = body.footing(x, y, z);
  const hasFloor = stillFloor > body.bottom && y - stillFloor <= MOST_MARKER_OFFSET;
  const top = y + body.stepHeight;
  const depth = top - Math.max(y - MOST_MARKER_OFFSET, stillFloor + SAME_UNITS);
  const found = movers.flatMap((mover, index) => {
    if (paths[index]!.distanceToPoint(new Vector3(x, y, z)) > MOST_MARKER_OFFSET) return [];
    const solids = new Solids(mover.solids);
    for (let pose = 0; pose < (hasFloor ? 1 : mover.poses.length / NUMBERS_PER_POSE); pose++) {
      const inward = matrixOnMap(mover, movers, pose).invert();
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
