// The sound effects. `audio.sounds` in world.json says which sound of a feature each file replaces.
import { record, type Note } from './parts/chip.ts';

/** Notes one after another. The last one rings on. */
const tune = (stepSeconds: number, pitches: number[], wave: Note['wave'] = 'square'): Note[] =>
  pitches.map((pitch, index) => ({
    wave,
    pitch,
    startSeconds: index * stepSeconds,
    seconds: stepSeconds * (index === pitches.length - 1 ? 4 : 1.3),
  }));

const SOUNDS: Record<string, Note[]> = {
  ready: tune(0.06, [7, 12]),
  count: [{ wave: 'square', pitch: 7, seconds: 0.2 }],
  go: [12, 16, 19].map((pitch) => ({ wave: 'square', pitch, seconds: 0.6 })),
  end: tune(0.11, [19, 16, 12, 7, 12]),
  win: [...tune(0.12, [7, 12, 16, 19, 16, 19, 24]), ...tune(0.24, [-12, -5, -8, 0], 'triangle')],
  flip: [{ wave: 'sine', pitch: 5, to: 24, seconds: 0.16 }],
  checkpoint: tune(0.06, [16, 19, 24], 'triangle'),
  fall: [{ wave: 'sine', pitch: 24, to: -2, wobble: 0.5, seconds: 0.5 }],
  finish: tune(0.08, [12, 16, 19, 24, 19, 24]),
  best: tune(0.06, [24, 28, 31, 28, 31, 36], 'sine'),
  throw: [{ wave: 'triangle', pitch: -12, to: 17, wobble: 2.5, seconds: 0.45 }],
  shot: [{ wave: 'square', pitch: 22, to: 0, seconds: 0.11 }],
  hit: tune(0.03, [24, 31], 'sine'),
  hurt: [{ wave: 'triangle', pitch: 2, to: -12, wobble: 3, seconds: 0.28 }],
  pop: [
    { wave: 'noise', pitch: 48, to: 24, seconds: 0.09 },
    { wave: 'sine', pitch: 19, to: -17, seconds: 0.16 },
  ],
  score: [{ wave: 'noise', pitch: 48, seconds: 0.06 }, ...tune(0.07, [12, 19, 24])],
  respawn: tune(0.05, [0, 4, 7, 12, 16], 'sine'),
};

for (const [name, notes] of Object.entries(SOUNDS)) await record(`sounds/${name}.wav`, notes);
