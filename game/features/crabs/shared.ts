import { defineFeature, nonNegative, positive } from '@tidewake/schema';
import { z } from 'zod';
import { arcRules } from '../combat/shared.ts';
import { creatures, type CreatureRules } from '../creatures/shared.ts';
import { flats } from '../flats/shared.ts';
import { hints } from '../hints/shared.ts';

const crabRules = z.strictObject({
  perTide: z.int().min(0).max(200).default(24),
  health: z.int().min(1).max(65_535).default(30),
  radius: positive(3).default(0.5),
  runSpeed: positive(50).default(4),
  sightRadius: nonNegative().default(7).describe('A crab goes for a hero who comes this near'),
  leashRadius: positive()
    .default(16)
    .describe('It gives up on a hero who gets this far from where it came up'),
  windUpSeconds: positive().default(0.5),
  recoverSeconds: positive().default(0.7).describe('How long it stands still after a pinch'),
  pinch: arcRules(1.7, 110),
  pinchDamage: nonNegative().default(20),
  knockback: nonNegative(10).default(0.5).describe('How far a hit shoves a crab that is not winding up'),
  burrowDepth: positive().default(0.6).describe('A crab digs itself in where the water is deeper than this'),
});

export type CrabRules = z.infer<typeof crabRules>;

/** Their kind, among the creatures. */
export const CRAB = 'crab';

export function asCreature({
  health,
  radius,
  runSpeed,
  sightRadius,
  leashRadius,
  knockback,
  ...rules
}: CrabRules): CreatureRules {
  const attack = {
    ...rules.pinch,
    damage: rules.pinchDamage,
    windUpSeconds: rules.windUpSeconds,
    cooldownSeconds: rules.recoverSeconds,
  };
  return { health, radius, runSpeed, sightRadius, leashRadius, knockback, attack };
}

/** Crabs come up on the flats with each ebb, and pinch. */
export const crabs = defineFeature({
  name: 'crabs',
  sounds: ['hit', 'windUp', 'attack', 'die'],
  requires: [creatures, flats, hints],
  config: crabRules,
});
