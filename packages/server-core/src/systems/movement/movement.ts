import { BANKED_STEPS, STEP_MS, writePose, type HeroInput } from '@tidewake/schema';
import { NO_INPUT, inputFor, isDashing, stepHero } from '@tidewake/sim';
import { perPlayer, type Player } from '../../realm/player.ts';
import { MAX_REWIND_MS } from '../../realm/pose-history.ts';
import type { Realm } from '../../realm/realm.ts';
import type { System } from '../../realm/system.ts';
import { mergeInputs } from './merge-inputs.ts';
import { StepBudget } from './step-budget.ts';

/** Steps each hero by their inputs, and shows everyone else the rounded result. */
export function movement(realm: Realm): System {
  const { buttons } = realm.services.contract;
  const budgetOf = perPlayer(() => new StepBudget());

  const lastClaimOf = perPlayer(() => ({ seenMs: 0 }));

  /** A client says what time it shows only now and then. In between, each input is one step later. */
  function followScreen(player: Player, { seenMs }: HeroInput): void {
    const last = lastClaimOf(player);
    player.seenMs = Math.min(realm.nowMs, seenMs === last.seenMs ? player.seenMs + STEP_MS : seenMs);
    player.seenMs = Math.max(player.seenMs, realm.nowMs - MAX_REWIND_MS);
    last.seenMs = seenMs;
  }

  return {
    tickPlayer(player) {
      player.seenMs = Math.max(player.seenMs, realm.nowMs - MAX_REWIND_MS);
      const { motion } = player;
      const queue = realm.inputs.get(player.client?.sessionId ?? '');
      // Of the burst that follows a long stall, only the newest inputs can still be stepped.
      const stale = queue.take(queue.size - BANKED_STEPS);
      const { steps, discards, idle } = budgetOf(player).plan(queue.size);
      if (idle) stepHero(motion, NO_INPUT, realm.around(motion));
      if (steps === 0) return;

      const inputs = queue.take(steps);
      mergeInputs(inputs[0]!, stale, buttons);
      mergeInputs(inputs.at(-1)!, queue.take(discards), buttons);
      for (const input of inputs) {
        followScreen(player, input);
        // An input for this map shows that the player has it on screen.
        if (input.crossings === motion.crossings) player.vitals.safeSteps = 0;
        stepHero(motion, inputFor(motion, input), realm.around(motion));
        realm.callSystems('stepped', (system) => system.stepped?.(player, input));
      }
    },
    publish() {
      for (const { hero, motion } of realm.players.values()) {
        const { x, y, z, yaw, map } = motion;
        writePose(hero, x, z, yaw, y - realm.maps[map]!.heightAt(x, z), map);
        hero.dashing = isDashing(motion, realm.world.movement);
        hero.swings = motion.swings;
      }
    },
  };
}
