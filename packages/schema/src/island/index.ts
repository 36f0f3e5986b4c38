import { z } from 'zod';

export const islandRules = z.strictObject({
  seed: z.int(),
  size: z.number().min(64).max(512).describe('Width of the square map, which is centred on the origin'),
});

export type IslandRules = z.infer<typeof islandRules>;
