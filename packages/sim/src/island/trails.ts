import type { Vec2 } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import type { HeightGrid } from './height-grid.ts';
import { smoothstep, type Noise } from './noise.ts';

/** A footpath from camp to a beach, as points half a unit apart. No scenery stands on it. */
export type Trail = readonly Vec2[];

const HEADINGS: readonly Vec2[] = [
  { x: 0, z: 1 },
  { x: 0.98, z: 0.17 },
  { x: -0.94, z: 0.34 },
];
const STEP = 0.5;

export function layTrails(ground: HeightGrid, home: Vec2, beachHeight: number, noise: Noise): Trail[] {
  return HEADINGS.map((heading, index) => {
    const trail: Vec2[] = [];
    for (let along = 0; along < ground.size; along += STEP) {
      const aside = 2.6 * noise(along, index * 40, 34) * smoothstep(6, 18, along);
      const x = home.x + heading.x * along - heading.z * aside;
      const z = home.z + heading.z * along + heading.x * aside;
      if (ground.heightAt(x, z) < beachHeight) break;
      trail.push({ x, z });
    }
    return trail;
  });
}

export function distanceToTrails(trails: readonly Trail[], x: number, z: number): number {
  let least = Infinity;
  for (const trail of trails) {
    for (const point of trail) least = Math.min(least, lengthOf(point.x - x, point.z - z));
  }
  return least;
}
