import { z } from 'zod';
import { nonNegative, positive } from '../bounds.ts';

/** In u/s, with any bonus. */
export const FASTEST_RUN = 50;
/** Clients are told it in 16 bits. */
export const MOST_HEALTH = 65_535;

export const movementRules = z.strictObject({
  runSpeed: positive(FASTEST_RUN).default(6),
  wadeSpeedFrac: positive(1)
    .default(0.5)
    .describe('Share of the run speed that is left in the deepest water that can be waded'),
  climbSpeed: positive()
    .default(5)
    .describe('The fastest that a hero gains height on foot on terrain, which makes steep hills slow'),
  dashSpeed: nonNegative(200).default(22).describe('0 for a game with no dash'),
  dashSeconds: positive(10).default(0.14),
  dashCooldownSeconds: nonNegative(600)
    .default(0.8)
    .describe('From the start of one dash to the start of the next'),
  jumpHeight: nonNegative(10_000).default(1.1).describe('0 for a game with no jump'),
  gravity: positive(1e6).default(24),
  radius: z.number().min(0.1).max(2).default(0.35),
  height: z.number().min(0.5).max(10).default(1.75).describe('The headroom that a hero needs'),
  stepHeight: nonNegative(5).default(0.55).describe('Climbed without a jump, up to 0.7 of the height'),
  maxSlopeDegrees: z.number().min(10).max(90).default(50).describe('A hero slides off steeper ground'),
  jumpGraceSeconds: nonNegative(1)
    .default(0.1)
    .describe('A jump counts this long after leaving an edge, or before landing'),
});

/** Clients are told its end in 32 bits of milliseconds, which hold 49 days. */
const MOST_FALLEN_SECONDS = 1e6;

export const vitalsRules = z.strictObject({
  maxHealth: z.int().min(1).max(MOST_HEALTH).default(100),
  downedSeconds: nonNegative(MOST_FALLEN_SECONDS)
    .default(8)
    .describe('0 for a game where heroes die at once'),
  deadSeconds: positive(MOST_FALLEN_SECONDS).default(2),
  reviveRadius: positive().default(1.5),
  reviveSeconds: positive().default(2),
  reviveHealthFrac: positive(1).default(0.5),
});

export type MovementRules = z.infer<typeof movementRules>;
export type VitalsRules = z.infer<typeof vitalsRules>;
