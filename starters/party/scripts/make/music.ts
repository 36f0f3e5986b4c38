// Two loops of eight bars: an easy one for the lobby, and a quick one for the rounds.
import { record, type Note } from './parts/chip.ts';

/** A bar has the root of its chord, and eight steps of melody. All are semitones above middle C, and "." is a rest. */
type Bar = [root: number, melody: string];

async function compose(name: string, stepSeconds: number, lead: Note['wave'], bars: Bar[]): Promise<void> {
  const notes = bars.flatMap(([root, melody], bar) =>
    melody.split(' ').flatMap((pitch, step): Note[] => {
      const startSeconds = (8 * bar + step) * stepSeconds;
      const bass = root - 12 + (step % 2 === 0 ? 0 : step % 4 === 1 ? 12 : 7);
      const drum: Note =
        step % 4 === 0
          ? { wave: 'sine', pitch: -8, to: -30, seconds: 0.11, gain: 0.9 }
          : { wave: 'noise', pitch: 54, seconds: step % 2 === 0 ? 0.08 : 0.025, gain: 0.2 };
      const played: Note[] = [drum, { wave: 'triangle', pitch: bass, seconds: 0.9 * stepSeconds, gain: 0.6 }];
      if (pitch !== '.')
        played.push({ wave: lead, pitch: Number(pitch), seconds: 1.6 * stepSeconds, gain: 0.55 });
      return played.map((note) => ({ ...note, startSeconds }));
    }),
  );
  await record(`music/${name}.wav`, notes, 8 * bars.length * stepSeconds);
}

await compose('lobby', 0.26, 'sine', [
  [0, '16 . 19 . 16 14 12 .'],
  [-3, '9 . 12 16 . . 12 .'],
  [-7, '17 . 21 . 17 16 12 .'],
  [-5, '14 . 11 14 19 . . .'],
  [0, '16 . 19 . 24 . 19 16'],
  [-3, '21 . 16 . 12 . 16 .'],
  [-7, '17 16 17 21 . 17 14 .'],
  [-5, '11 . 14 . 7 . . .'],
]);
await compose('round', 0.19, 'square', [
  [0, '12 . 12 16 19 . 16 19'],
  [-7, '21 . 17 . 12 17 21 .'],
  [0, '19 . 16 12 . 16 19 24'],
  [-5, '23 . 19 . 14 . . .'],
  [-3, '21 . 21 19 16 . 12 16'],
  [-7, '17 . 21 24 . 21 17 .'],
  [-5, '19 23 . 19 14 . 11 14'],
  [0, '12 . 19 . 12 . . .'],
]);
