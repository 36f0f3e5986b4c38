import { PNG } from 'pngjs';

/** Terrain tools export at most a power of two plus one. */
const MAX_IMAGE_SIDE = 8193;

export interface GreyImage {
  width: number;
  height: number;
  /** From 0 for black or transparent to 1 for white. */
  greyAt(column: number, row: number): number;
}

/** An image is in colour if over this share of its pixels have channels that differ by this share of white. */
const COLOURED = { share: 0.2, spread: 0.2 };

const HEADER = { typeAt: 12, widthAt: 16, heightAt: 20, depthAt: 24, length: 33 };

/** Decodes a PNG of any colour type at its full bit depth. Throws an error that gives the cause. */
export function decodeGreyImage(bytes: Buffer): GreyImage {
  if (bytes.length < HEADER.length || bytes.indexOf('IHDR') !== HEADER.typeAt) {
    throw new Error('it is not a PNG image');
  }
  // A small file can unpack to gigabytes, so the size is checked before any pixel is read.
  const width = bytes.readUInt32BE(HEADER.widthAt);
  const height = bytes.readUInt32BE(HEADER.heightAt);
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new Error(`it is ${width}×${height} pixels, and the limit is ${MAX_IMAGE_SIDE} a side`);
  }

  const is16Bit = bytes[HEADER.depthAt] === 16;
  const white = is16Bit ? 0xffff : 0xff;
  const rgba = readPixels(bytes, is16Bit);
  refuseColours(rgba, white);
  return {
    width,
    height,
    greyAt(column, row) {
      const at = (row * width + column) * 4;
      return ((rgba[at]! + rgba[at + 1]! + rgba[at + 2]!) / (3 * white)) * (rgba[at + 3]! / white);
    },
  };
}

/** Averaging the channels of an encoding or a photograph would give wrong ground. A tint, or a few marks, do no harm. */
function refuseColours(rgba: ArrayLike<number>, white: number): void {
  let [seen, coloured] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] === 0) continue;
    const spread =
      Math.max(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!) - Math.min(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!);
    seen++;
    if (spread > COLOURED.spread * white) coloured++;
  }
  if (coloured <= COLOURED.share * seen) return;
  throw new Error(
    'its red, green and blue differ widely, so it is a photograph or an encoding such as Terrain-RGB. Export the heights as greys, from black for low to white for high',
  );
}

function readPixels(bytes: Buffer, keep16Bits: boolean): ArrayLike<number> {
  // Some editors write their own data after the closing chunk and its checksum, which pngjs refuses.
  const end = bytes.lastIndexOf('IEND') + 8;
  try {
    return PNG.sync.read(bytes.subarray(0, end), { skipRescale: keep16Bits }).data;
  } catch (cause) {
    const reason = /allocat|memory/i.test(String(cause))
      ? 'there is not enough memory to unpack it. Scale it down: the map keeps only one pixel a unit'
      : 'the PNG is cut off or damaged';
    throw new Error(reason, { cause });
  }
}
