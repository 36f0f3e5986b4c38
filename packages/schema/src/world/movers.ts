import { z } from 'zod';

/** What one map may have. A mover that is beyond any of these stands still. */
export const MOVER_LIMITS = {
  count: 250,
  /** The solid triangles of all its movers. */
  triangles: 500_000,
  /** Of a solid mover's fastest point, with the movers that carry it. A jump is not counted. */
  unitsPerSecond: 60,
  /** From one mover's first key to its last. */
  seconds: 600,
  /** The same, summed over all its movers. */
  totalSeconds: 7200,
};

export const MOST_SWITCH_LETTERS = 64;
/** A zod schema for the name of a switch, as in a marker's `switch` key. */
export const switchName = z.string().min(1).max(MOST_SWITCH_LETTERS);
