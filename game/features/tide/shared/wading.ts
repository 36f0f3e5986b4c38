import type { Vec2 } from '@tidewake/schema';
import { depthAt, groundDistance, type Surroundings } from '@tidewake/sim';

const SAMPLE_UNITS = 0.25;

export type Waters = Pick<Surroundings, 'island' | 'waterLevel'>;

/** Whether a straight walk stays within a hero's depth. */
export function canWade(around: Waters, from: Vec2, to: Vec2): boolean {
  const samples = Math.ceil(groundDistance(from, to) / SAMPLE_UNITS) || 1;
  // The far end is the likeliest to be deep, so it goes first.
  for (let sample = samples; sample >= 0; sample--) {
    const frac = sample / samples;
    const at = { x: from.x + (to.x - from.x) * frac, z: from.z + (to.z - from.z) * frac };
    if (depthAt(around, at) > (around.island.water?.wadeDepth ?? Infinity)) return false;
  }
  return true;
}

export function nearestWadeable(around: Waters, from: Vec2, spots: readonly Vec2[]): Vec2 | undefined {
  return spots
    .toSorted((a, b) => groundDistance(from, a) - groundDistance(from, b))
    .find((spot) => canWade(around, from, spot));
}
