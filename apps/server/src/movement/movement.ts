import { writePose } from '@tidewake/schema';
import { NO_INPUT, isDashing, stepHero } from '@tidewake/sim';
import { perPlayer } from '../room/player.ts';
import type { CreateSystem } from '../room/system.ts';
import { mergeInputs } from './merge-inputs.ts';
import { StepBudget } from './step-budget.ts';

/** Steps each hero by their inputs, and shows everyone else the rounded result. */
export const movement: CreateSystem = (realm) => {
  const budgetOf = perPlayer(() => new StepBudget());

  return {
    tickPlayer(player) {
      const { motion } = player;
      const inputs = realm.inputs.get(player.client?.sessionId ?? '');
      const { steps, discards, idle } = budgetOf(player).plan(inputs.size);

      if (idle) stepHero(motion, NO_INPUT, realm);
      for (const input of mergeInputs(inputs.take(steps + discards), steps)) {
        const { swings } = motion;
        stepHero(motion, input, realm);
        if (motion.swings !== swings) realm.events.emit('swing', player, input.seenMs);
      }
    },

    publish() {
      for (const { hero, motion } of realm.players.values()) {
        writePose(hero, motion.x, motion.z, motion.yaw, motion.y - realm.island.heightAt(motion.x, motion.z));
        hero.dashing = isDashing(motion, realm.world.movement);
        hero.swings = motion.swings;
      }
    },
  };
};
