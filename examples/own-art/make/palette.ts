import { PNG } from 'pngjs';
import { Color } from 'three';

const COLOURS = {
  ink: '#252a3a',
  white: '#f7f1e3',
  steel: '#b9c8d6',
  iron: '#5d6b80',
  gold: '#f2b73c',
  red: '#d6403a',
  fur: '#ec7f2e',
  wood: '#8c5a36',
  pine: '#27694f',
  moss: '#55a04c',
  teal: '#2aa6a0',
  glow: '#9df6ff',
  blue: '#3563c9',
  violet: '#a233d6',
  stone: '#a5a3a8',
  lamp: '#ffe98a',
};

export type Colour = keyof typeof COLOURS;

const NAMES = Object.keys(COLOURS) as Colour[];
const STRIPE_PIXELS = 8;
const HEIGHT_PIXELS = 32;

/** The one texture of every model: a stripe for each colour, light at the top and darker below. */
export function paintPalette(): Uint8Array {
  const image = new PNG({ width: NAMES.length * STRIPE_PIXELS, height: HEIGHT_PIXELS });
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const colour = new Color(COLOURS[NAMES[Math.floor(x / STRIPE_PIXELS)]!]);
      const rgb = colour.multiplyScalar(1 - (0.35 * y) / image.height).getHex();
      image.data.writeUInt32BE(rgb * 256 + 255, (y * image.width + x) * 4);
    }
  }
  return PNG.sync.write(image);
}

/** @param depthFrac 0 at the top of a part and 1 at its bottom */
export function uvOf(colour: Colour, depthFrac: number): [number, number] {
  return [(NAMES.indexOf(colour) + 0.5) / NAMES.length, 0.05 + 0.9 * depthFrac];
}
