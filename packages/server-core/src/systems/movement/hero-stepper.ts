import { STEP_MS, writePose } from '@tidewake/schema';
import { BANKED_STEPS, type HeroInput } from '@tidewake/schema/internal';
import { NO_INPUT, inputFor, isDashing, isReleased, stepHero } from '@tidewake/sim/internal';
import type { EnginePlayer } from '../../realm/player.ts';
import { MAX_REWIND_MS } from '../../realm/pose-history.ts';
import type { EngineRealm } from '../../realm/realm.ts';
import { mergeInputs } from './merge-inputs.ts';
import { MotionMirror } from './motion-mirror.ts';
import { StepBudget } from './step-budget.ts';

/** A resting hero is judged this much late, so that a dodge which the network has held up still counts. */
const RESTING_GRACE_MS = 2 * STEP_MS;

/** Steps one hero by their inputs, and shows everyone else the rounded result. */
export class HeroStepper {
  private readonly budget = new StepBudget();
  private readonly mirror: MotionMirror;
  /** The time that the client last said was on its screen. */
  private claimedMs = 0;
  /**
   * How far the screen is behind the room, if the last input had nothing held. A client sends no more after such a one
   * until something changes, and its picture runs on meanwhile.
   */
  private restingLagMs: number | undefined;
  /** A step with no input is `settled` once it has been seen to change nothing, and is then skipped. */
  private idling: 'no' | 'stepped' | 'settled' = 'no';
  private isShown = false;

  constructor(
    private readonly realm: EngineRealm,
    private readonly player: EnginePlayer,
  ) {
    this.mirror = new MotionMirror(player.own.motion);
  }

  tick(): void {
    const { realm, player } = this;
    player.seenMs = Math.max(player.seenMs, realm.nowMs - (this.restingLagMs ?? MAX_REWIND_MS));
    const queue = realm.inputs.get(player.client?.sessionId ?? '');
    const waiting = queue.size;
    const { steps, discards, idle } = this.budget.plan(
      Math.min(waiting, BANKED_STEPS),
      this.restingLagMs !== undefined,
    );
    if (idle) this.stepIdle();
    if (steps === 0) return;

    const { buttons } = realm.services.contract;
    // Of the burst that follows a long stall, only the newest inputs can still be stepped.
    const stale = waiting > BANKED_STEPS ? queue.take(waiting - BANKED_STEPS) : undefined;
    for (let step = 1; step <= steps; step++) {
      const input = queue.next()!;
      if (stale && step === 1) mergeInputs(input, stale, buttons);
      if (discards > 0 && step === steps) mergeInputs(input, queue.take(discards), buttons);
      this.step(input);
    }
  }

  publish(): void {
    const { realm } = this;
    const { hero, motion } = this.player;
    if (!this.mirror.update(motion) && this.isShown) {
      if (this.idling === 'stepped') this.idling = 'settled';
      return;
    }
    this.idling = 'no';
    this.isShown = true;
    const { x, y, z, yaw, map } = motion;
    writePose(hero, x, z, yaw, y - realm.maps[map]!.heightAt(x, z), map);
    hero.dashing = isDashing(motion, realm.world.movement);
    hero.swings = motion.swings;
  }

  private stepIdle(): void {
    const { motion } = this.player;
    const around = this.realm.around(motion);
    // Water is the one thing round a hero that moves.
    if (this.idling === 'settled' && motion.y > around.waterLevel) return;
    stepHero(motion, NO_INPUT, around);
    this.idling = 'stepped';
  }

  private step(input: HeroInput): void {
    const { realm, player } = this;
    const { motion } = player;
    this.followScreen(input);
    // An input for this map shows that the player has it on screen.
    if (input.crossings === motion.crossings) player.vitals.safeSteps = 0;
    stepHero(motion, inputFor(motion, input), realm.around(motion));
    realm.callSystems('stepped', (system) => system.stepped?.(player, input));
  }

  /** A client says what time it shows only now and then. In between, each input is one step later. */
  private followScreen(input: HeroInput): void {
    const { realm, player } = this;
    const seenMs = input.seenMs === this.claimedMs ? player.seenMs + STEP_MS : input.seenMs;
    player.seenMs = Math.max(realm.nowMs - MAX_REWIND_MS, Math.min(realm.nowMs, seenMs));
    this.claimedMs = input.seenMs;
    this.restingLagMs = isReleased(input, realm.services.contract.buttons)
      ? Math.min(MAX_REWIND_MS, realm.nowMs - player.seenMs + RESTING_GRACE_MS)
      : undefined;
  }
}
