import { schema, t, type SchemaType } from '@colyseus/schema';
import { z } from 'zod';
import { positive } from '../bounds.ts';

/** The beacon looks different after each of this many equal shares of its goal. The last one lights it. */
export const BEACON_STAGES = 5;

export const beaconRules = z.strictObject({
  goal: z.int().min(1).max(1_000_000_000).describe('The banked salvage that lights the beacon'),
  litSeconds: positive().describe('How long it burns before the next one is seen to begin'),
});

export type BeaconRules = z.infer<typeof beaconRules>;

export const Beacon = schema(
  {
    /** Counts from 1, and is 0 until the database has answered. */
    round: t.uint32().default(0),
    progress: t.uint32().default(0),
    lit: t.boolean().default(false),
  },
  'Beacon',
);
export type Beacon = SchemaType<typeof Beacon>;
