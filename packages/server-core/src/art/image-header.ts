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

/** Whether an image of each type has its ending. */
const IS_WHOLE: Record<string, (image: Buffer) => boolean> = {
  'image/png': (image) => image.includes('IEND'),
  'image/jpeg': (image) =>
    image.lastIndexOf('ffd9', undefined, 'hex') > image.lastIndexOf('ffda', undefined, 'hex'),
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
