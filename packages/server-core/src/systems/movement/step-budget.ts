import { TICK_HZ } from '@tidewake/schema';
import { BANKED_STEPS } from '@tidewake/schema/internal';

/**
 * Inputs that may wait their turn. They even out a jittery link, so that others see a steady run. With more, the next
 * packet of three would overflow the queue.
 */
const SPARE_INPUTS = BANKED_STEPS - 3;
/** A queue that has not run dry for this long is only delay, and is shed until it does. */
const SPARE_TICKS = { steady: 0.4 * TICK_HZ, uneven: 10 * TICK_HZ };
/** A hero who is left with no input this soon after spares were shed did need them: their link is uneven. */
const NEEDED_TICKS = 4 * TICK_HZ;
/** Catching up takes one extra step in this many ticks, so that those who watch see no lurch and no corner cut. */
const CATCH_UP_TICKS = 3;

/** Of the bank, what a hero keeps after a rest. With it full, the first gap between packets would count as a stall. */
const CREDITS_AFTER_REST = 2;

export interface TickPlan {
  /** Inputs to step the hero with. */
  steps: number;
  /** Inputs to throw away after those. */
  discards: number;
}

/**
 * Rations one hero's steps by the room's ticks, which is what stops a client from running faster by sending faster.
 * Each tick earns a credit, up to six, and each step spends one. For example:
 *
 * - A packet of two inputs comes on every second tick. One is stepped at once, and the other waits for the next tick.
 * - The link stalls. The hero waits while the credits build up to six, and earns no more.
 * - The stall ends in a burst of inputs. Six are stepped in one tick, and the hero is up to date again.
 * - Spares are shed, and then a late packet leaves the hero standing for a tick. The next spares are kept for longer.
 * - A hero at rest sends nothing, which is much like a stall. But no burst follows, so most of the bank is given up.
 */
export class StepBudget {
  private credits = 0;
  private spareTicks = 0;
  private link: keyof typeof SPARE_TICKS = 'steady';
  private ticksSinceShed = Infinity;
  private stalled = true;
  private wasEmpty = false;

  /**
   * Call once a tick, with the number of inputs that are waiting.
   * @param isResting whether the client, by its last input, has had nothing to send
   */
  plan(waiting: number, isResting = false): TickPlan {
    const isOverdue = waiting === 0 && this.credits === BANKED_STEPS;
    this.credits = Math.min(BANKED_STEPS, this.credits + 1);
    // A press after a rest comes in a packet of its own, also when the rest was too short to fill the bank.
    const endsRest = isResting && (this.stalled || (this.wasEmpty && waiting === 1));
    this.wasEmpty = waiting === 0;
    this.ticksSinceShed++;
    if (waiting === 0) {
      // A stall says nothing of the link, and what its burst leaves behind is to be shed soon.
      if (!isResting && isOverdue) this.link = 'steady';
      else if (!isResting && this.ticksSinceShed < NEEDED_TICKS) this.link = 'uneven';
      this.stalled ||= isOverdue;
      this.spareTicks = 0;
      return { steps: 0, discards: 0 };
    }

    const paced = this.credits > 1 && this.spareTicks % CATCH_UP_TICKS !== 0;
    const trims = this.spareTicks >= SPARE_TICKS[this.link] && !paced;
    if (trims) {
      this.ticksSinceShed = 0;
      this.link = 'steady';
    }
    const wanted = this.stalled
      ? waiting
      : Math.min(waiting, Math.max(trims ? 2 : 1, waiting - SPARE_INPUTS));
    const steps = Math.min(wanted, this.credits);
    // The hero cannot take extra steps now, so drop the queued inputs. Left there, they would delay every later one.
    const discards = trims || this.stalled ? wanted - steps : 0;
    this.credits -= steps;
    if (endsRest) this.credits = Math.min(this.credits, CREDITS_AFTER_REST);
    this.stalled = false;
    this.spareTicks = waiting > steps + discards ? this.spareTicks + 1 : 0;
    return { steps, discards };
  }
}
