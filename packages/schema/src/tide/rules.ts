import { z } from 'zod';
import { coordinate, nonNegative, positive } from '../bounds.ts';

const seconds = positive();

export const tideRules = z
  .strictObject({
    lowLevel: coordinate.describe('Height of the sea at low water'),
    highLevel: coordinate.describe('Height of the sea at high water'),
    lowSeconds: seconds,
    risingSeconds: seconds,
    highSeconds: seconds,
    fallingSeconds: seconds,
    warningSeconds: nonNegative().describe('How long before the flood players are warned'),
    sweepDepth: positive(1e6).describe('Water deeper than this takes a hero'),
    sweepAfterSeconds: seconds,
  })
  .refine((tide) => tide.highLevel >= tide.lowLevel, {
    path: ['highLevel'],
    error: 'must not be below lowLevel',
  });

export type TideRules = z.infer<typeof tideRules>;
