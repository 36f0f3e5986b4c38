import { PNG } from 'pngjs';
import { MathUtils } from 'three';

const { lerp, smoothstep } = MathUtils;

const PIXELS = 161;
/** As in `world.json`. */
const MAP_UNITS = 160;
const BLACK_HEIGHT = -3;
const WHITE_HEIGHT = 12;

/** A crescent of dry land round a bay, which the tide empties. */
function heightAt(x: number, z: number): number {
  const ripple = Math.sin(x * 0.19 + Math.cos(z * 0.13) * 2) * Math.cos(z * 0.17 + Math.sin(x * 0.11) * 2);
  const within = (centreX: number, centreZ: number, inner: number, outer: number) =>
    1 - smoothstep(Math.hypot(x - centreX, z - centreZ) + ripple * 2, inner, outer);

  const flats = lerp(BLACK_HEIGHT, 0.5 + ripple * 0.25, within(0, 0, 62, 76));
  const land = within(0, -12, 40, 54) * (1 - within(0, 22, 24, 42));
  const hills = 4.5 * within(-30, -28, 3, 16) + 3 * within(32, -22, 2, 14);
  const islet = 3 * within(6, 42, 3, 11);
  return lerp(flats, 4.6, land) + hills * land + islet;
}

/** 16-bit grey, with north at the top. */
export function paintHeightmap(): Uint8Array {
  const greys = Uint16Array.from({ length: PIXELS * PIXELS }, (_, index) => {
    const unitsOf = (pixel: number) => (pixel / (PIXELS - 1) - 0.5) * MAP_UNITS;
    const height = heightAt(unitsOf(index % PIXELS), unitsOf(Math.floor(index / PIXELS)));
    return Math.round(MathUtils.mapLinear(height, BLACK_HEIGHT, WHITE_HEIGHT, 0, 0xffff));
  });
  const image = Object.assign(new PNG({ width: PIXELS, height: PIXELS }), {
    data: Buffer.from(greys.buffer),
  });
  return PNG.sync.write(image, { colorType: 0, inputColorType: 0, inputHasAlpha: false, bitDepth: 16 });
}
