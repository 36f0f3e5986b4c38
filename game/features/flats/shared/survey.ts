import type { Vec3 } from '@tidewake/schema';
import { dryHeight, perMap } from '@tidewake/sim';

export interface FlatSpot extends Vec3 {
  /** 0 at the beach, 1 at the spot farthest from dry land. */
  remoteness: number;
}

/**
 * Spots that can be reached on foot, are bare at low water and are covered at high. A map may have none. The list is
 * far larger than the map's file, so each side works it out for itself.
 */
export const flatsOf = perMap(({ ground, water, isReachable }): readonly FlatSpot[] => {
  if (!water) return [];
  const stepsOut = ground.stepsFrom(
    ground.indicesWhere((index) => ground.yOf(index) >= dryHeight(water) && isReachable(index)),
  );
  const top = water.lowLevel + 0.45 * (water.highLevel - water.lowLevel);
  const flats = ground.indicesWhere(
    (index) => isReachable(index) && ground.yOf(index) > water.lowLevel + 0.05 && ground.yOf(index) < top,
  );
  const farthest = flats.reduce((most, index) => Math.max(most, stepsOut[index]!), 1);

  return flats.map((index) => {
    const { x, y, z } = ground.pointOf(index);
    return { x, y, z, remoteness: stepsOut[index]! / farthest };
  });
});
