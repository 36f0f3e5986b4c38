import { z } from 'zod';

/**
 * What the level view saves: new values for some keys of a prop or a marker. A null value removes that key, and null
 * in place of the values removes the entry. An index past the end adds one. Indices are those before any removal.
 */
export const placementEdits = z.array(
  z.object({
    list: z.enum(['props', 'markers']),
    index: z.int().min(0),
    values: z.record(z.string(), z.unknown()).nullable(),
  }),
);
export type PlacementEdit = z.infer<typeof placementEdits>[number];

/** One key of a type of marker, as JSON Schema. Its `examples` are the values that the game's maps have for it. */
export interface MarkerKey extends z.core.JSONSchema.BaseSchema {
  isRequired: boolean;
}

/** The keys of every type of marker, the features' too, besides `type` and `at`. */
export type MarkerKeys = Record<string, Record<string, MarkerKey>>;
