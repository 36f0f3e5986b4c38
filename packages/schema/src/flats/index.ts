import { z } from 'zod';
import { atLeast } from '../bounds.ts';

export const flatsRules = z.strictObject({
  drifts: z.int().min(1).max(100).describe('The patches of the flats where things gather with each ebb'),
  driftRadius: atLeast(1),
});

export type FlatsRules = z.infer<typeof flatsRules>;
