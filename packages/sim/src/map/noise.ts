import { createNoise2D } from 'simplex-noise';
import { createRandom } from './random.ts';

/**
 * Makes smooth noise from −1 to 1, whose bumps are about `wavelength` units apart. The same seed gives the same noise
 * on the server and in a page.
 */
export function createNoise(seed: number): (x: number, z: number, wavelength: number) => number {
  const simplex = createNoise2D(createRandom(seed));
  // The offset keeps layers of different wavelengths from lining up at the origin.
  return (x, z, wavelength) => simplex(x / wavelength + wavelength, z / wavelength);
}

/** Eases from 0 at `from` to 1 at `to`. `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}
