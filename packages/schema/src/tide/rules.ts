import { z } from 'zod';

const seconds = z.number().positive();

export const tideRules = z
  .strictObject({
    lowLevel: z.number().describe('Height of the sea at low water'),
    highLevel: z.number().describe('Height of the sea at high water'),
    lowSeconds: seconds,
    risingSeconds: seconds,
    highSeconds: seconds,
    fallingSeconds: seconds,
    warningSeconds: z.number().nonnegative().describe('How long before the flood players are warned'),
    sweepDepth: z.number().positive().describe('Water deeper than this takes a hero'),
    sweepAfterSeconds: seconds,
  })
  .refine((tide) => tide.highLevel >= tide.lowLevel, {
    path: ['highLevel'],
    error: 'must not be below lowLevel',
  });

export type TideRules = z.infer<typeof tideRules>;
