import { readExrHeader, readRadianceHeader } from './hdr-header.ts';
import { readImageHeader, type ImageHeader } from './image-header.ts';
import { ArtError } from './problem.ts';
import { readInside } from './read-inside.ts';

/** A page holds every pixel while it decodes them, and a high dynamic range takes three times the room. */
const MOST_PIXELS = { plain: 16_384, highRange: 8192 };
/** Width over height. A picture of all directions has 2, and a render at a screen's shape is near enough. */
const USUAL_ASPECT = { least: 1.7, most: 2.3 };
const CUT_OFF = 'it is cut off or damaged';

/**
 * Checks a sky's picture by its bytes, as a page reads it. Throws an ArtError for what it finds wrong.
 * @returns its path as spelled on disk, and a warning that is worded to follow its name
 */
export async function inspectPanorama(
  dataDir: string,
  path: string,
): Promise<{ file: string; warning?: string }> {
  const { file, bytes } = await readInside(dataDir, path);
  const { width, height, isWhole, most } = readHeader(Buffer.from(bytes.buffer));
  if (!isWhole || Math.min(width, height) < 1) throw new ArtError(CUT_OFF);
  const size = `${width} by ${height} pixels`;
  if (Math.max(width, height) > most) throw new ArtError(`it is ${size}, and the limit is ${most} a side`);
  if (width >= USUAL_ASPECT.least * height && width <= USUAL_ASPECT.most * height) return { file };
  return {
    file,
    warning: `is ${size}, and will look stretched. An equirectangular picture is twice as wide as it is high`,
  };
}

function readHeader(image: Buffer): ImageHeader & { most: number } {
  try {
    const highRange = readRadianceHeader(image) ?? readExrHeader(image);
    if (highRange) return { ...highRange, most: MOST_PIXELS.highRange };
    const plain = readImageHeader(image);
    if (plain) return { ...plain, most: MOST_PIXELS.plain };
  } catch (cause) {
    throw cause instanceof ArtError ? cause : new ArtError(CUT_OFF, { cause });
  }
  throw new ArtError('it is not a JPEG, PNG, WebP, AVIF, Radiance (.hdr) or OpenEXR image');
}
