import { seedOf, type Water } from '@tidewake/schema';
import type { MapRules } from '@tidewake/schema/internal';
import { lengthOf } from '../plane.ts';
import { HeightGrid } from '../collision/height-grid.ts';
import { createNoise, smoothstep } from './noise.ts';
import { seaFloorHeight } from './water-marks.ts';

const ABOVE_HIGH_WATER = 3;

/** The ground of a map that nothing else shapes: a meadow, level in the middle, which shelves into any water. */
export function plainGround(rules: MapRules, water: Water | undefined): HeightGrid {
  const { size } = rules;
  const noise = createNoise(seedOf(rules));
  return HeightGrid.from(size, (x, z) => {
    const fromMiddle = lengthOf(x, z);
    const rolling = (1.1 * noise(x, z, 37) + 0.25 * noise(x, z, 13)) * smoothstep(8, 30, fromMiddle);
    if (!water) return rolling;
    const offshore = smoothstep(0.2 * size, 0.48 * size, fromMiddle);
    return (water.highLevel + ABOVE_HIGH_WATER + rolling) * (1 - offshore) + seaFloorHeight(water) * offshore;
  });
}
