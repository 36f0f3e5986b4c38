import { STEP_MS } from '@tidewake/schema';
import { BANKED_STEPS, TICK_WINDOW, type HeroInput } from '@tidewake/schema/internal';
import { NO_INPUT, inputFor, isMoverMovingNear, isReleased, stepHero } from '@tidewake/sim/internal';
import type { EnginePlayer } from '../../realm/player.ts';
import { MAX_REWIND_MS } from '../../realm/trail.ts';
import type { EngineRealm } from '../../realm/realm.ts';
import { HeroPublisher, type Answered } from './hero-publisher.ts';
import { limitNumbers, mergeInputs } from './merge-inputs.ts';
import { StepBudget } from './step-budget.ts';

/** A resting hero is judged this much late, so that a dodge which the network has held up still counts. */
const RESTING_GRACE_MS = 2 * STEP_MS;

/**
 * Gives a hero exactly one step for each tick: with the input that names that tick, or else with none. The client does
 * the same, so both meet every mover at the same pose. Whatever inputs claim, the hero stays within `TICK_WINDOW`.
 */
export class HeroStepper {
  private readonly budget = new StepBudget();
  private readonly publisher: HeroPublisher;
  private readonly answered: Answered;
  /** The time that the client last said was on its screen. */
  private claimedMs = 0;
  /**
   * How far the screen is behind the room, if the last input had nothing held. A client sends no more after such a one
   * until something changes, and its picture runs on meanwhile.
   */
  private restingLagMs: number | undefined;
  /** A step with no input is `settled` once it has been seen to change nothing, and is then skipped. */
  private idling: 'no' | 'stepped' | 'settled' = 'no';

  constructor(
    private readonly realm: EngineRealm,
    private readonly player: EnginePlayer,
  ) {
    this.publisher = new HeroPublisher(realm, player);
    this.answered = { number: 0, tick: player.tick };
  }

  tick(): void {
    const { realm, player } = this;
    player.seenMs = Math.max(player.seenMs, realm.nowMs - (this.restingLagMs ?? MAX_REWIND_MS));
    this.stepInputs();
    this.idleUntil(realm.tick - TICK_WINDOW.behind);
  }

  publish(): void {
    if (this.publisher.publish(this.answered)) this.idling = 'no';
    else if (this.idling === 'stepped') this.idling = 'settled';
  }

  private stepInputs(): void {
    const { realm, player, answered } = this;
    const queue = realm.inputs.get(player.client?.sessionId ?? '');
    const waiting = queue.size;
    const { steps, discards } = this.budget.plan(
      Math.min(waiting, BANKED_STEPS),
      this.restingLagMs !== undefined,
    );
    const { contract } = realm.services;
    const latestTick = realm.tick + TICK_WINDOW.ahead;
    // Of the burst that follows a long stall, only the newest inputs can still be stepped.
    const stale = steps > 0 && waiting > BANKED_STEPS ? queue.take(waiting - BANKED_STEPS) : undefined;
    for (let step = 1; step <= steps && player.tick < latestTick; step++) {
      const input = queue.next()!;
      if (stale && step === 1) mergeInputs(input, [...stale, input], contract);
      const dropped = discards > 0 && step === steps ? queue.take(discards) : undefined;
      if (dropped) mergeInputs(input, [input, ...dropped], contract);
      // An input for a tick that is past, or too far ahead, is taken for the hero's next.
      const named = queue.consumedCount + (dropped?.at(-1) ?? input).tickOffset;
      if (named <= latestTick) this.idleUntil(named - 1);
      answered.tick = ++player.tick;
      this.step(input);
    }
    answered.number = queue.consumedCount;
  }

  private idleUntil(tick: number): void {
    const { realm, player } = this;
    const { motion } = player;
    while (player.tick < tick) {
      const around = realm.aroundAt(motion, ++player.tick);
      // Water, movers and switches are all that changes round a hero.
      const isUndisturbed =
        motion.y > around.waterLevel &&
        player.tick > realm.switches.lastFlipTick &&
        !isMoverMovingNear(around, motion);
      if (this.idling === 'settled' && isUndisturbed) continue;
      stepHero(motion, NO_INPUT, around);
      this.idling = 'stepped';
    }
  }

  private step(input: HeroInput): void {
    const { realm, player } = this;
    const { motion } = player;
    limitNumbers(input, realm.services.contract.numbers);
    this.followScreen(input);
    // An input for this map shows that the player has it on screen.
    if (input.crossings === motion.crossings) player.vitals.safeSteps = 0;
    stepHero(motion, inputFor(motion, input), realm.aroundAt(motion, player.tick));
    this.idling = 'no';
    realm.systems.call('stepped', player, input);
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
