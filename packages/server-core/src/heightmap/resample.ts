import type { Water } from '@tidewake/schema';
import type { Heightmap } from '@tidewake/schema/internal';
import { seaFloorHeight } from '@tidewake/sim';
import { gridSide } from '@tidewake/sim/internal';
import type { GreyImage } from './grey-image.ts';

/**
 * Centres the image on the map with its long side spanning it. With water, the rest of the map and its rim are open
 * sea. Without, the rest is as low as black.
 */
export function resample(
  image: GreyImage,
  { blackHeight, whiteHeight }: Heightmap,
  size: number,
  water: Water | undefined,
): number[] {
  const side = gridSide(size);
  const middle = (side - 1) / 2;
  const pixelsPerCell = (Math.max(image.width, image.height) - 1) / (side - 1);

  return Array.from({ length: side * side }, (_, index) => {
    const east = (index % side) - middle;
    const south = Math.floor(index / side) - middle;
    const x = (image.width - 1) / 2 + east * pixelsPerCell;
    const y = (image.height - 1) / 2 + south * pixelsPerCell;
    const isOnRim = Math.max(Math.abs(east), Math.abs(south)) === middle;
    const isOnImage = x >= 0 && y >= 0 && x <= image.width - 1 && y <= image.height - 1;
    if (water && (isOnRim || !isOnImage)) return seaFloorHeight(water);
    const grey = isOnImage ? greyAround(image, x, y, Math.max(1, pixelsPerCell)) : 0;
    return blackHeight + (whiteHeight - blackHeight) * grey;
  });
}

/** A tent filter, which interpolates a small image and averages a large one. */
function greyAround(image: GreyImage, x: number, y: number, reach: number): number {
  const lastColumn = Math.min(image.width - 1, x + reach);
  const lastRow = Math.min(image.height - 1, y + reach);
  let sum = 0;
  let weights = 0;
  for (let row = Math.max(0, Math.ceil(y - reach)); row <= lastRow; row++) {
    for (let column = Math.max(0, Math.ceil(x - reach)); column <= lastColumn; column++) {
      const weight = (reach - Math.abs(column - x)) * (reach - Math.abs(row - y));
      sum += weight * image.greyAt(column, row);
      weights += weight;
    }
  }
  return sum / weights;
}
