import { z } from 'zod';
import { nonNegative, positive } from '../bounds.ts';

export const movementRules = z.strictObject({
  runSpeed: positive(50),
  wadeSpeedFrac: positive(1).describe('Share of the run speed that is left in water up to the sweep depth'),
  climbSpeed: positive().describe('The fastest that a hero gains height on foot, which makes cliffs slow'),
  dashSpeed: positive(200),
  dashSeconds: positive(10),
  dashCooldownSeconds: z
    .number()
    .min(0)
    .max(600)
    .describe('From the start of one dash to the start of the next'),
  swingCooldownSeconds: positive(600),
  jumpHeight: nonNegative(10_000),
  gravity: positive(1e6),
  radius: z.number().min(0.1).max(2),
});

/** Clients are told its end in 32 bits of milliseconds, which hold 49 days. */
const fallenSeconds = positive(1e6);

export const vitalsRules = z.strictObject({
  maxHealth: z.int().min(1).max(65_535),
  downedSeconds: fallenSeconds,
  deadSeconds: fallenSeconds,
  reviveRadius: positive(),
  reviveSeconds: positive(),
  reviveHealthFrac: positive(1),
  campRadius: positive().describe('How far from home the camp reaches'),
  campHealPerSecond: nonNegative(),
});

export type MovementRules = z.infer<typeof movementRules>;
export type VitalsRules = z.infer<typeof vitalsRules>;
