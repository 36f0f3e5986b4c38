import { schema, t, type SchemaType } from '@colyseus/schema';
import { z } from 'zod';
import { nonNegative, positive } from '../bounds.ts';
import { arcRules } from '../combat/index.ts';
import { poseFields } from '../state/pose.ts';

export const crabRules = z.strictObject({
  perTide: z.int().min(0).max(200),
  health: z.int().min(1).max(65_535),
  radius: positive(3),
  runSpeed: positive(50),
  sightRadius: nonNegative().describe('A crab goes for a hero who comes this near'),
  leashRadius: positive().describe('It gives up on a hero who gets this far from where it came up'),
  windUpSeconds: positive(),
  recoverSeconds: positive().describe('How long it stands still after a pinch'),
  pinch: arcRules,
  pinchDamage: nonNegative(),
  knockback: nonNegative(10).describe('How far a hit shoves a crab that is not winding up'),
  burrowDepth: positive().describe('A crab digs itself in where the water is deeper than this'),
});

export type CrabRules = z.infer<typeof crabRules>;

export type CrabMode = 'emerging' | 'roaming' | 'windingUp' | 'pinching' | 'burrowing' | 'dead';

export const Crab = schema(
  {
    ...poseFields(),
    mode: t.string<CrabMode>().default('emerging'),
    health: t.uint16().default(0),
  },
  'Crab',
);
export type Crab = SchemaType<typeof Crab>;
