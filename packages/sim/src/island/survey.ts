import type { Vec3, World } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import type { Colliders } from './colliders.ts';
import type { HeightGrid } from './height-grid.ts';
import { dryHeight } from './home.ts';

export interface FlatSpot extends Vec3 {
  /** 0 at the beach, 1 at the spot farthest from dry land. */
  remoteness: number;
}

/** Walks the map from home at low water, and notes the shore and the flats that it reaches. */
export function survey(
  ground: HeightGrid,
  colliders: Colliders,
  home: Vec3,
  { tide, movement }: World,
): { shore: Vec3[]; flats: FlatSpot[] } {
  // With this much room at two neighbouring points, a hero also fits all along the line between them.
  const room = lengthOf(movement.radius, ground.spacing / 2);
  const stepsFromHome = ground.stepsFrom(
    [ground.indexNear(home.x, home.z)],
    (index) =>
      ground.yOf(index) > tide.lowLevel - tide.sweepDepth &&
      colliders.isClear(ground.xOf(index), ground.zOf(index), room),
  );
  const isReached = (index: number) => stepsFromHome[index]! >= 0;
  const isDry = (index: number) => ground.yOf(index) >= dryHeight(tide);

  const stepsInland = ground.stepsFrom(ground.indicesWhere((index) => !isDry(index)));
  const shore = ground.indicesWhere((index) => stepsInland[index] === 1 && isReached(index));

  const stepsOut = ground.stepsFrom(ground.indicesWhere((index) => isDry(index) && isReached(index)));
  const flatsTop = tide.lowLevel + 0.45 * (tide.highLevel - tide.lowLevel);
  const flats = ground.indicesWhere(
    (index) => isReached(index) && ground.yOf(index) > tide.lowLevel + 0.05 && ground.yOf(index) < flatsTop,
  );
  const farthest = flats.reduce((most, index) => Math.max(most, stepsOut[index]!), 1);

  return {
    shore: shore.map((index) => ground.pointOf(index)),
    flats: flats.map((index) => {
      const { x, y, z } = ground.pointOf(index);
      return { x, y, z, remoteness: stepsOut[index]! / farthest };
    }),
  };
}
