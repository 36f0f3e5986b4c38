import { defineFeature, positive } from '@tidewake/schema';
import { z } from 'zod';
import { island } from '../island/shared.ts';
import { tide } from '../tide/shared.ts';

const flatsRules = z.strictObject({
  drifts: z
    .int()
    .min(1)
    .max(100)
    .default(10)
    .describe('The patches of the flats where things gather with each ebb'),
  driftRadius: positive().min(1).default(4.5),
});
export type FlatsRules = z.infer<typeof flatsRules>;

/** The ground that each ebb bares, and where on it things gather. */
export const flats = defineFeature({ name: 'flats', requires: [island, tide], config: flatsRules });
