import { ImageUtils } from '@gltf-transform/core';
import { ArtError } from './problem.ts';

const MAX_TEXTURE_PIXELS = 8192;

const KTX2_SIGNATURE = Buffer.from('\xabKTX 20', 'latin1');

/** Whether an image of each type has its ending. */
const IS_WHOLE: Record<string, (image: Buffer) => boolean> = {
  'image/png': (image) => image.includes('IEND'),
  'image/jpeg': (image) =>
    image.lastIndexOf('ffd9', undefined, 'hex') > image.lastIndexOf('ffda', undefined, 'hex'),
  'image/webp': (image) => image.length >= image.readUInt32LE(4) + 8,
};

/** A browser goes by an image's bytes and not by its name, so this does too. */
export function checkTexture(name: string, bytes: Uint8Array): void {
  const subject = `its texture "${name}"`;
  const image = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // A model that does not require KTX2 has a plain image beside it, which is the one that is drawn.
  if (image.subarray(0, KTX2_SIGNATURE.length).equals(KTX2_SIGNATURE)) return;

  const type = ImageUtils.getMimeType(bytes);
  if (!type) throw new ArtError(`${subject} is not a PNG, JPEG, WebP or AVIF image`);
  if (IS_WHOLE[type]?.(image) === false) throw new ArtError(`${subject} is cut off`);
  const [width, height] = ImageUtils.getSize(bytes, type) ?? [0, 0];
  if (Math.max(width, height) > MAX_TEXTURE_PIXELS) {
    throw new ArtError(
      `${subject} is ${width} by ${height} pixels, and the limit is ${MAX_TEXTURE_PIXELS} a side`,
    );
  }
}
