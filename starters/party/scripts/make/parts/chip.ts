// A small synthesiser, in the manner of an old games console.
import { save } from './save.ts';

const SAMPLES_PER_SECOND = 16_000;
const ATTACK_SECONDS = 0.004;

/** Each wave's height, from -1 to 1, after so many cycles. */
const WAVES = {
  sine: (cycles: number) => Math.sin(2 * Math.PI * cycles),
  triangle: (cycles: number) => 4 * Math.abs((cycles % 1) - 0.5) - 1,
  // The first three harmonics of a square wave. The higher ones would be harsh at this sample rate.
  square: (cycles: number) =>
    [1, 3, 5].reduce((sum, harmonic) => sum + Math.sin(2 * Math.PI * cycles * harmonic) / harmonic, 0),
  noise: (cycles: number) => (Math.sin(Math.floor(cycles) * 12.9898) * 43_758.5453) % 1,
};

export interface Note {
  wave: keyof typeof WAVES;
  /** In semitones above middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** How far it wobbles, in semitones. */
  wobble?: number;
  startSeconds?: number;
  seconds: number;
  /** Beside the other notes of its file, which as a whole is made as loud as it can be. */
  gain?: number;
}

/** Writes notes as a WAV file. With `loopSeconds`, what rings past the end is heard at the start. */
export async function record(path: string, notes: Note[], loopSeconds?: number): Promise<void> {
  const length =
    loopSeconds ?? Math.max(...notes.map(({ startSeconds = 0, seconds }) => startSeconds + seconds));
  const mix = new Float32Array(2 * Math.ceil((length * SAMPLES_PER_SECOND) / 2));
  for (const { wave, pitch, to = pitch, wobble = 0, startSeconds = 0, seconds, gain = 1 } of notes) {
    const start = Math.round(startSeconds * SAMPLES_PER_SECOND);
    let cycles = 0;
    for (let index = 0; index < seconds * SAMPLES_PER_SECOND; index++) {
      const time = index / SAMPLES_PER_SECOND;
      const semitones = pitch + ((to - pitch) * time) / seconds + wobble * WAVES.sine(18 * time);
      cycles += (261.63 * 2 ** (semitones / 12)) / SAMPLES_PER_SECOND;
      const loudness = gain * Math.min(1, time / ATTACK_SECONDS) * (1 - time / seconds);
      const at = (start + index) % mix.length;
      mix[at] = (mix[at] ?? 0) + loudness * WAVES[wave](cycles);
    }
  }
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  await save(path, toWav(Uint8Array.from(mix, (sample) => Math.round(128 + (120 * sample) / peak))));
}

/** One channel of 8-bit samples. */
function toWav(samples: Uint8Array): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF');
  header.writeUInt32LE(36 + samples.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16); // The format's length
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // Channels
  header.writeUInt32LE(SAMPLES_PER_SECOND, 24);
  header.writeUInt32LE(SAMPLES_PER_SECOND, 28); // Bytes a second
  header.writeUInt16LE(1, 32); // Bytes a sample
  header.writeUInt16LE(8, 34); // Bits a sample
  header.write('data', 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
