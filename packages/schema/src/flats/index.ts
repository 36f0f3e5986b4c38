import { z } from 'zod';

export const flatsRules = z.strictObject({
  drifts: z.int().min(1).max(100).describe('The patches of the flats where things gather with each ebb'),
  driftRadius: z.number().min(1),
});

export type FlatsRules = z.infer<typeof flatsRules>;
