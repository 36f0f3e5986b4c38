import { t } from '@colyseus/schema';
import { defineFeature, positive } from '@tidewake/schema';
import { z } from 'zod';
import { salvage } from '../salvage/shared.ts';

/** The beacon looks different after each of this many equal shares of its goal. The last one lights it. */
export const BEACON_STAGES = 5;

const beaconRules = z.strictObject({
  goal: z.int().min(1).max(1_000_000_000).default(600).describe('The banked salvage that lights the beacon'),
  litSeconds: positive().default(30).describe('How long it burns before the next one is seen to begin'),
});

export type BeaconRules = z.infer<typeof beaconRules>;

/** Banked salvage builds one beacon for the whole database. Lighting it gives everyone in the room gear. */
export const beacon = defineFeature({
  name: 'beacon',
  sounds: ['grown', 'lit'],
  requires: [salvage],
  config: beaconRules,
  state: {
    room: {
      /** Counts from 1, and is 0 until the database has answered. */
      round: t.uint32().default(0),
      progress: t.uint32().default(0),
      lit: t.boolean().default(false),
    },
  },
  layout: z.object({
    site: z.object({ x: z.number(), y: z.number(), z: z.number() }),
    hasPlinth: z.boolean(),
  }),
});
