import { ArtError } from './problem.ts';

export interface AudioFormat {
  name: string;
  /** The endings that a file of this format has. */
  extensions: readonly string[];
  playsEverywhere: boolean;
}

/** Integer samples, float samples, and the header that exporters write for more than 16 bits. */
const PLAIN_WAV_CODES = [1, 3, 0xfffe];

/** Tells an audio file's format from its bytes. Throws an ArtError if it is none that a browser plays. */
export function readAudioFormat(bytes: Uint8Array): AudioFormat {
  const file = withoutId3(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const has = (text: string, at = 0) => file.toString('latin1', at, at + text.length) === text;
  if (has('RIFF') && has('WAVE', 8)) return readWav(file);
  if (has('fLaC')) return { name: 'FLAC', extensions: ['flac'], playsEverywhere: true };
  if (has('OggS')) return { name: 'Ogg', extensions: ['ogg', 'oga', 'opus'], playsEverywhere: false };
  if (has('\x1aE\xdf\xa3')) return { name: 'WebM', extensions: ['webm'], playsEverywhere: false };
  if (has('ftyp', 4) && file.includes('soun')) {
    const isAac = file.includes('mp4a');
    return { name: isAac ? 'M4A' : 'M4A without AAC', extensions: ['m4a'], playsEverywhere: isAac };
  }
  // Some encoders pad with zeros before the first frame, which starts with eleven set bits.
  const first = file.findIndex((byte) => byte !== 0);
  const flags = file[first + 1] ?? 0;
  if (file[first] === 0xff && flags >= 0xe0) {
    const layer = (flags >> 1) & 3;
    if (layer === 0) return { name: 'AAC', extensions: ['aac'], playsEverywhere: true };
    if (layer === 1) return { name: 'MP3', extensions: ['mp3'], playsEverywhere: true };
  }
  throw new ArtError('it is not MP3, WAV, AAC, FLAC, Ogg or WebM audio');
}

/** An ID3 tag holds a title and a cover. Its length is written seven bits to a byte. */
function withoutId3(file: Buffer): Buffer {
  let rest = file;
  while (rest.toString('latin1', 0, 3) === 'ID3') {
    const length = rest.subarray(6, 10).reduce((sum, byte) => sum * 128 + byte, 0);
    const footer = (rest[5] ?? 0) & 0x10 ? 10 : 0;
    rest = rest.subarray(10 + length + footer);
  }
  return rest;
}

function readWav(file: Buffer): AudioFormat {
  let code: number | undefined;
  for (let at = 12; at + 10 <= file.length;) {
    const [id, length] = [file.toString('latin1', at, at + 4), file.readUInt32LE(at + 4)];
    if (id === 'fmt ') code = file.readUInt16LE(at + 8);
    if (id === 'data' && code !== undefined) {
      const isPlain = PLAIN_WAV_CODES.includes(code);
      return { name: isPlain ? 'WAV' : 'compressed WAV', extensions: ['wav'], playsEverywhere: isPlain };
    }
    at += 8 + length + (length % 2);
  }
  throw new ArtError('it is a WAV file with no samples in it');
}
