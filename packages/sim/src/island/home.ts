import type { TideRules, Vec3 } from '@tidewake/schema';
import type { Colliders } from './colliders.ts';
import type { HeightGrid } from './height-grid.ts';

/** Heroes appear within this distance of home, so no scenery stands there. */
export const SPAWN_RADIUS = 4;

/** Ground counts as dry from this height up, which leaves room for the swell that is drawn. */
export function dryHeight(tide: TideRules): number {
  return tide.highLevel + 0.25;
}

/** Finds level, open ground far from the water. Returns nothing if the map has no dry ground at all. */
export function chooseHome(ground: HeightGrid, colliders: Colliders, tide: TideRules): Vec3 | undefined {
  const isDry = (index: number) => ground.yOf(index) >= dryHeight(tide);
  const stepsInland = ground.stepsFrom(ground.indicesWhere((index) => !isDry(index)));
  let best: Vec3 | undefined;
  let bestScore = -Infinity;
  for (const index of ground.indicesWhere(isDry)) {
    const point = ground.pointOf(index);
    const { lowest, highest } = ground.rangeAround(point.x, point.z, 2 * SPAWN_RADIUS);
    const inland = stepsInland[index]!;
    // Room for a camp matters most, then level ground, then being far from the sea.
    const score = 10 * Math.min(inland, 3 * SPAWN_RADIUS) - 3 * (highest - lowest) + inland;
    if (score > bestScore && colliders.isClear(point.x, point.z, SPAWN_RADIUS)) {
      best = point;
      bestScore = score;
    }
  }
  return best;
}
