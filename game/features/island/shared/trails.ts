import type { Vec2 } from '@tidewake/schema';
import { lengthOf, smoothstep, type HeightGrid, type createNoise } from '@tidewake/sim';
import { z } from 'zod';
import { rounded } from './rounded.ts';

/** A footpath from camp to a beach, as points half a unit apart. No scenery stands on it. */
export const trail = z.array(z.object({ x: z.number(), z: z.number() }));
export type Trail = z.infer<typeof trail>;

const HEADINGS: readonly Vec2[] = [
  { x: 0, z: 1 },
  { x: 0.98, z: 0.17 },
  { x: -0.94, z: 0.34 },
];
const STEP = 0.5;

export function layTrails(
  ground: HeightGrid,
  home: Vec2,
  beachHeight: number,
  noise: ReturnType<typeof createNoise>,
): Trail[] {
  return HEADINGS.map((heading, index) => {
    const points: Trail = [];
    for (let along = 0; along < ground.size; along += STEP) {
      const aside = 2.6 * noise(along, index * 40, 34) * smoothstep(6, 18, along);
      const x = home.x + heading.x * along - heading.z * aside;
      const z = home.z + heading.z * along + heading.x * aside;
      if (ground.heightAt(x, z) < beachHeight) break;
      points.push({ x: rounded(x), z: rounded(z) });
    }
    return points;
  });
}

export function distanceToTrails(trails: readonly Trail[], x: number, z: number): number {
  let least = Infinity;
  for (const points of trails) {
    for (const point of points) least = Math.min(least, lengthOf(point.x - x, point.z - z));
  }
  return least;
}
