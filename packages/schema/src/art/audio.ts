import { z } from 'zod';
import { nonNegative } from '../bounds.ts';
import { dataPath } from './paths.ts';

const audioPath = dataPath.refine((path) => /\.(mp3|wav|m4a|aac|flac|ogg|oga|opus|webm)$/i.test(path), {
  error: ({ input }) =>
    `${JSON.stringify(input)} is not an .mp3, .wav, .m4a, .aac, .flac, .ogg, .opus or .webm file`,
});

const audioFile = z.strictObject({
  file: audioPath.describe('An audio file in the data folder'),
  volume: nonNegative(4).default(1).describe('1 plays the file as it is'),
});

const audioEntries = z
  .record(
    z.string().min(1).max(100),
    z.union([audioPath, audioFile, z.null()], 'must be a file, or { "file", "volume" }, or null for silence'),
  )
  .default({});

export const audioRules = z.strictObject({
  sounds: audioEntries.describe(
    'Sound effects, by name. A name with a dot, such as "combat.swing", replaces a sound of that feature',
  ),
  music: audioEntries.describe('Music, by name. A map chooses one with its "music"'),
});

export type AudioRules = z.infer<typeof audioRules>;
export type AudioFile = z.infer<typeof audioFile>;
