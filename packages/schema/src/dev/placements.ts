import { z } from 'zod';

/** What the level view saves: new values for some keys of a prop or a marker. An index past the end adds one. */
export const placementEdits = z.array(
  z.object({
    list: z.enum(['props', 'markers']),
    index: z.int().min(0),
    values: z.record(z.string(), z.unknown()),
  }),
);
export type PlacementEdit = z.infer<typeof placementEdits>[number];
