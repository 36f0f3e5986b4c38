import type { Vec3, Water } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import type { Colliders } from './colliders.ts';
import type { HeightGrid } from './height-grid.ts';
import { dryHeight } from './water-marks.ts';

/** Heroes appear within this distance of home, so no scenery stands there. */
export const SPAWN_RADIUS = 4;

/** Finds level, open ground far from the water. Returns nothing if the map has no dry ground at all. */
export function chooseHome(
  ground: HeightGrid,
  colliders: Colliders,
  water: Water | undefined,
): Vec3 | undefined {
  const isDry = (index: number) => ground.yOf(index) >= dryHeight(water);
  const stepsInland = ground.stepsFrom(ground.indicesWhere((index) => !isDry(index)));
  let best: Vec3 | undefined;
  let bestScore = -Infinity;
  for (const index of ground.indicesWhere(isDry)) {
    const point = ground.pointOf(index);
    const { lowest, highest } = ground.rangeAround(point.x, point.z, 2 * SPAWN_RADIUS);
    // On a map that is dry all over, the middle is the farthest inland.
    const inland = stepsInland[index]! >= 0 ? stepsInland[index]! : ground.size - lengthOf(point.x, point.z);
    // Room to gather matters most, then level ground, then being far from the sea.
    const score = 10 * Math.min(inland, 3 * SPAWN_RADIUS) - 3 * (highest - lowest) + inland;
    if (score > bestScore && colliders.isClear(point.x, point.z, SPAWN_RADIUS)) {
      best = point;
      bestScore = score;
    }
  }
  return best;
}
