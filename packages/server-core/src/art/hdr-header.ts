// Reads the two formats for high dynamic range, as far as it takes to tell their size and that they are whole.
import type { ImageHeader } from './image-header.ts';
import { ArtError } from './problem.ts';

const EXR_MAGIC = 0x01312f76;
/** Bits of an OpenEXR file's version. */
const EXR_FLAGS = { tiled: 0x200, deepOrMultiPart: 0x1800 };
/** DWAB, the last compression that three's loader has. */
const LAST_EXR_COMPRESSION = 9;

/** Undefined unless it is a Radiance `.hdr` file. Throws a RangeError if it ends too soon. */
export function readRadianceHeader(image: Buffer): ImageHeader | undefined {
  if (image.toString('latin1', 0, 2) !== '#?') return undefined;
  const header = /^[^]*?FORMAT=32-bit_rle_rgbe\s[^]*?-Y +(\d+) +\+X +(\d+)\s*?\n/.exec(
    image.toString('latin1', 0, 16_384),
  );
  if (!header) throw new ArtError('it is not in RGB, with its rows from the top down. Save it again');
  const [width, height] = [Number(header[2]), Number(header[1])];
  let at = header[0].length;
  const hasRuns = image.readUInt16BE(at) === 0x0202 && image.readUInt16BE(at + 2) === width;
  if (!hasRuns) return { width, height, isWhole: at + 4 * width * height <= image.length };

  // A row is four bytes, and then its four channels. A count over 128 repeats one byte, and any other precedes as many.
  for (let row = 0; row < height; row++) {
    at += 4;
    for (let left = 4 * width; left > 0;) {
      const count = image.readUInt8(at);
      left -= count > 128 ? count - 128 : count;
      at += count > 128 ? 2 : 1 + count;
    }
  }
  return { width, height, isWhole: at <= image.length };
}

/** Undefined unless it is an OpenEXR file. Throws a RangeError if it ends too soon. */
export function readExrHeader(image: Buffer): ImageHeader | undefined {
  if (image.length < 8 || image.readUInt32LE(0) !== EXR_MAGIC) return undefined;
  let at = 8;
  function readName(): string {
    const start = at;
    while (image.readUInt8(at) !== 0) at++;
    return image.toString('latin1', start, at++);
  }
  const attributes = new Map<string, Buffer>();
  for (let name = readName(); name; name = readName()) {
    readName();
    const end = at + 4 + image.readUInt32LE(at);
    attributes.set(name, image.subarray(at + 4, end));
    at = end;
  }

  const flags = image.readUInt32LE(4);
  const [window, channels, compression] = ['dataWindow', 'channels', 'compression'].map((name) =>
    attributes.get(name),
  );
  const isPlain =
    !(flags & EXR_FLAGS.deepOrMultiPart) && /(^|\0)[GY]\0/.test(channels?.toString('latin1') ?? '');
  if (!window || !isPlain || compression?.[0] === undefined || compression[0] > LAST_EXR_COMPRESSION)
    throw new ArtError(
      'it is a kind of OpenEXR file that is not drawn. Save it with one RGB layer, and ZIP compression',
    );

  // A table says where each chunk of pixels starts, and ends where the first does.
  let [first, last] = [Infinity, 0];
  for (; at < first; at += 8) {
    const start = Number(image.readBigUInt64LE(at));
    [first, last] = [Math.min(first, start), Math.max(last, start)];
  }
  const sizeAt = last + (flags & EXR_FLAGS.tiled ? 16 : 4);
  return {
    width: window.readInt32LE(8) - window.readInt32LE(0) + 1,
    height: window.readInt32LE(12) - window.readInt32LE(4) + 1,
    isWhole: first > 0 && sizeAt + 4 + image.readUInt32LE(sizeAt) <= image.length,
  };
}
