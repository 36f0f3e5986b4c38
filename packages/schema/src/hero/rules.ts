import { z } from 'zod';

const positive = z.number().positive();

export const movementRules = z.strictObject({
  runSpeed: positive.max(50),
  wadeSpeedFrac: positive
    .max(1)
    .describe('Share of the run speed that is left in water up to the sweep depth'),
  climbSpeed: positive.describe('The fastest that a hero gains height on foot, which makes cliffs slow'),
  dashSpeed: positive.max(200),
  dashSeconds: positive.max(10),
  dashCooldownSeconds: z
    .number()
    .min(0)
    .max(600)
    .describe('From the start of one dash to the start of the next'),
  swingCooldownSeconds: positive.max(600),
  jumpHeight: z.number().nonnegative(),
  gravity: positive,
  radius: z.number().min(0.1).max(2),
});

export const vitalsRules = z.strictObject({
  maxHealth: z.int().min(1).max(65_535),
  downedSeconds: positive,
  deadSeconds: positive,
  reviveRadius: positive,
  reviveSeconds: positive,
  reviveHealthFrac: positive.max(1),
  campRadius: positive.describe('How far from home the camp reaches'),
  campHealPerSecond: z.number().nonnegative(),
});

export type MovementRules = z.infer<typeof movementRules>;
export type VitalsRules = z.infer<typeof vitalsRules>;
