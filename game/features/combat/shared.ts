import { t } from '@colyseus/schema';
import { defineFeature, nextCount, nonNegative, positive } from '@tidewake/schema';
import { stepsIn } from '@tidewake/sim';
import { z } from 'zod';

/** The wedge of ground that a blow covers, centred on the way its dealer faces. */
export const arcRules = (reach: number, degrees: number) =>
  z
    .strictObject({
      reach: positive().default(reach).describe('From the middle of the attacker to the edge of the target'),
      degrees: positive(360).default(degrees),
    })
    .prefault({});

const combatRules = z.strictObject({
  swing: arcRules(1.6, 100),
  unarmedDamage: nonNegative().default(5).describe('Stands in for the damage of a weapon when none is held'),
  armourToHalve: positive().default(30).describe('The armour at which a blow does half its damage'),
});

export type Arc = z.infer<ReturnType<typeof arcRules>>;
export type CombatRules = z.infer<typeof combatRules>;

/** Swinging at foes, and what weapons and armour do. */
export const combat = defineFeature({
  name: 'combat',
  config: combatRules,
  keys: { movement: { swingCooldownSeconds: positive(600).default(0.4) } },
  itemKeys: { damage: nonNegative().default(0), armour: nonNegative().default(0) },
  buttons: ['attack'],
  /** Steps since the last swing began. It stops counting when the cooldown is over. */
  predicted: { swingSteps: t.uint16().default(0xffff) },
  step(motion, input, { keys }) {
    const readyAt = stepsIn(keys.movement.swingCooldownSeconds);
    if (motion.swingSteps < readyAt) motion.swingSteps++;
    if (!input.attack || motion.swingSteps < readyAt) return;
    motion.swingSteps = 0;
    motion.swings = nextCount(motion.swings);
  },
});
