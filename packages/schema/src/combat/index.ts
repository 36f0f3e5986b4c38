import { z } from 'zod';
import { nonNegative, positive } from '../bounds.ts';

/** The wedge of ground that a blow covers, centred on the way its dealer faces. */
export const arcRules = z.strictObject({
  reach: positive().describe('From the middle of the attacker to the edge of the target'),
  degrees: positive(360),
});

export const combatRules = z.strictObject({
  swing: arcRules,
  unarmedDamage: nonNegative().describe('Stands in for the damage of a weapon when none is held'),
  armourToHalve: positive().describe('The armour at which a blow does half its damage'),
});

export type Arc = z.infer<typeof arcRules>;
export type CombatRules = z.infer<typeof combatRules>;
