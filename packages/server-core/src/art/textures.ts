import { readImageHeader } from './image-header.ts';
import { ArtError } from './problem.ts';

const MAX_TEXTURE_PIXELS = 8192;

const KTX2_SIGNATURE = Buffer.from('\xabKTX 20', 'latin1');

/** A browser goes by an image's bytes and not by its name, so this does too. */
export function checkTexture(name: string, bytes: Uint8Array): void {
  const subject = `its texture "${name}"`;
  const image = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // A model that does not require KTX2 has a plain image beside it, which is the one that is drawn.
  if (image.subarray(0, KTX2_SIGNATURE.length).equals(KTX2_SIGNATURE)) return;

  const header = readImageHeader(image);
  if (!header) throw new ArtError(`${subject} is not a PNG, JPEG, WebP or AVIF image`);
  const { width, height, isWhole } = header;
  if (!isWhole) throw new ArtError(`${subject} is cut off`);
  if (Math.max(width, height) > MAX_TEXTURE_PIXELS) {
    throw new ArtError(
      `${subject} is ${width} by ${height} pixels, and the limit is ${MAX_TEXTURE_PIXELS} a side`,
    );
  }
}
