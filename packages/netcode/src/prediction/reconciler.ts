import { TICK_HZ, type Motion, type Own } from '@tidewake/schema';
import {
  RIDE_UPDATE_TICKS,
  TICK_WINDOW,
  copyMotion,
  isSameMotion,
  plainMotion,
  type HeroInput,
} from '@tidewake/schema/internal';
import type { Surroundings } from '@tidewake/sim';
import { NO_INPUT, inputFor, stepHero } from '@tidewake/sim/internal';

/** Longer than any stall that a link survives. An input that is unanswered for longer was never sent: the tab was hidden. */
const LONGEST_WAIT_TICKS = 10 * TICK_HZ;

/** Undefined while that map is still loading. */
export type SurroundingsAt = (map: number, tick: number) => Surroundings | undefined;

/** An input that the server has not answered yet. */
export interface Pending {
  readonly number: number;
  readonly input: HeroInput;
  readonly sentMs: number;
  tick: number;
  /** What its step was predicted to give. */
  result: Motion;
}

/** What the newest patch says. */
export interface News {
  own: Own;
  /** The number of the last input that the server has taken. */
  answered: number;
  roomTick: number;
}

/**
 * Keeps the predicted motion: the server's, stepped on by one step for each later tick. As on the server, a tick that
 * no input names is stepped with none. The SDK's `Reconciler` steps only by inputs, so it cannot carry a resting rider,
 * or replay for a switch.
 */
export class Reconciler {
  readonly motion: Motion;
  /** That of the latest step. */
  tick: number;
  /** Whether the latest step was up or down stairs. */
  isOnStairs = false;
  private readonly pending: Pending[] = [];
  /** The server's motion, which replays start from. `sentTick` is when it was sent, and it still held at `tick`. */
  private readonly base: { motion: Motion; tick: number; sentTick: number };
  private answered: number;

  constructor(
    { own, answered }: News,
    private readonly surroundingsAt: SurroundingsAt,
  ) {
    this.answered = answered;
    this.tick = answered + own.tickOffset + own.idleSteps;
    this.motion = plainMotion(own.motion);
    this.base = { motion: copyMotion(this.motion), tick: this.tick, sentTick: this.tick };
  }

  /** Takes the next step with an input that has just been sent. */
  predict(number: number, input: HeroInput, sentMs: number): void {
    this.step(input);
    this.pending.push({ number, input, sentMs, tick: this.tick, result: copyMotion(this.motion) });
  }

  idleUntil(tick: number): void {
    while (this.tick < tick) this.step();
  }

  /** Takes the next step, whose result is known already. */
  restAs(result: Motion): void {
    Object.assign(this.motion, result);
    this.isOnStairs = false;
    this.tick++;
  }

  /** Works out the motion again from the server's: up to this tick, or as near as that and the pending inputs allow. */
  replay(tick = this.tick): void {
    Object.assign(this.motion, this.base.motion);
    this.tick = this.base.tick;
    for (const each of this.pending) {
      this.idleUntil(each.tick - 1);
      this.step(each.input);
      each.tick = this.tick;
      each.result = copyMotion(this.motion);
    }
    this.idleUntil(tick);
  }

  /** Takes in what the server says, and replays if that is not what was predicted. Gives the newest input that it answers. */
  reconcile({ own, answered, roomTick }: News): Pending | undefined {
    const { pending, base } = this;
    const isAnswer = answered !== this.answered;
    this.answered = answered;
    let taken: Pending | undefined;
    while (pending[0] && pending[0].number <= answered) taken = pending.shift();

    const inputTick = answered + own.tickOffset;
    const tick = inputTick + own.idleSteps;
    // The server has stepped the hero at least this far.
    const steppedTick = roomTick - TICK_WINDOW.behind;
    // The server found that input too far ahead, and will find those that follow it so too.
    const shift = Math.min(0, inputTick - (taken?.tick ?? inputTick));
    const lateTicks = steppedTick + 1 - (pending[0]?.tick ?? Infinity);
    for (const each of pending) each.tick += lateTicks > LONGEST_WAIT_TICKS ? lateTicks : shift;
    const nextInputTick = pending[0]?.tick ?? Infinity;

    const isNews = isAnswer || tick !== base.sentTick || !isSameMotion(base.motion, own.motion);
    const predicted =
      taken?.tick === tick && isSameMotion(taken.result, own.motion) ? taken.result : undefined;
    const isSurprise = isNews && !predicted;
    // The server has gone on without inputs that are held up. Its next answer says which of them it took.
    if (isSurprise && own.idleSteps > 0 && tick >= nextInputTick) return taken;

    if (isNews) Object.assign(base, { motion: predicted ?? plainMotion(own.motion), tick, sentTick: tick });
    // A change would have been sent by now, so there has been none.
    if (steppedTick - tick > RIDE_UPDATE_TICKS)
      base.tick = Math.max(base.tick, Math.min(steppedTick, nextInputTick - 1));
    if (isSurprise || base.tick > this.tick) this.replay(this.tick + shift);
    return taken;
  }

  private step(input?: HeroInput): void {
    const { motion } = this;
    const around = this.surroundingsAt(motion.map, ++this.tick);
    this.isOnStairs =
      around !== undefined && stepHero(motion, input ? inputFor(motion, input) : NO_INPUT, around);
  }
}
