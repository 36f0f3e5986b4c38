// The widest values that the data files may hold. The game works anywhere between them.
import { z } from 'zod';

/** Less than this rounds to nothing: a duration to no steps, and a length to no distance in a 32-bit float. */
const LEAST = 0.001;
/** Large enough to stand for "never" or "everywhere", and small enough that no sum or product overflows. */
const MOST = 1e12;
/** A 32-bit float, which positions are, still tells millimetres apart this far out. */
const FARTHEST = 10_000;

/** A zod schema for a number in a data file, from 0.001 to `most`. The default `most` is 10¹². */
export const positive = (most = MOST) => z.number().min(LEAST).max(most);
/** A zod schema for a number in a data file, from 0 to `most`. The default `most` is 10¹². */
export const nonNegative = (most = MOST) => z.number().min(0).max(most);
export const atLeast = (least: number) => z.number().min(least).max(MOST);

/** A zod schema for a position along one axis, from −10,000 to 10,000 units. */
export const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
export const extent = positive(FARTHEST);
export const degrees = z.number().min(-1e6).max(1e6);
export const modelScale = z.number().min(1e-6).max(1e6);

/** A path, or a name from a model. */
export const fileText = z.string().max(4096);

export const MOST_PROPS = 100_000;
/** Of any other list. */
export const MOST_ENTRIES = 50_000;

/** See `withoutAbsentFeatures`. */
export const featureKeys = z
  .array(z.string().max(200))
  .max(1000)
  .optional()
  .describe(
    'Keys that features have put among the engine\'s, as "section.key". Each is ignored while its feature is absent',
  );
