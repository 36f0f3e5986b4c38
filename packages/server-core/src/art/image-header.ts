import { ImageUtils } from '@gltf-transform/core';
import { EXTTextureAVIF, EXTTextureWebP } from '@gltf-transform/extensions';

EXTTextureAVIF.register();
EXTTextureWebP.register();

export interface ImageHeader {
  /** In pixels. They may be 0 for a file that is cut off. */
  width: number;
  height: number;
  isWhole: boolean;
}

const JPEG_END = 0xd9;

/** False for an escaped 0xFF, padding and a restart, which are what else follows 0xFF in a JPEG. */
const startsSegment = (marker: number) => marker !== 0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd7);

/** Walks from the start, since a thumbnail in a segment has an end of its own, and any data may follow the real one. */
function hasJpegEnd(image: Buffer): boolean {
  for (let at = image.indexOf(0xff, 2); at >= 0; at = image.indexOf(0xff, at + 1)) {
    const [marker = 0, high = 0, low = 0] = image.subarray(at + 1, at + 4);
    if (marker === JPEG_END) return true;
    // A segment's length counts its own two bytes.
    if (startsSegment(marker)) at += 1 + high * 256 + low;
  }
  return false;
}

/** Whether an image of each type has its ending. */
const IS_WHOLE: Record<string, (image: Buffer) => boolean> = {
  'image/png': (image) => image.includes('IEND'),
  'image/jpeg': hasJpegEnd,
  'image/webp': (image) => image.length >= image.readUInt32LE(4) + 8,
};

/** Undefined unless it is a PNG, JPEG, WebP or AVIF image. */
export function readImageHeader(image: Buffer): ImageHeader | undefined {
  const type = ImageUtils.getMimeType(image);
  if (!type) return undefined;
  const isWhole = IS_WHOLE[type]?.(image) ?? true;
  const [width, height] = (isWhole && ImageUtils.getSize(image, type)) || [0, 0];
  return { width, height, isWhole };
}
