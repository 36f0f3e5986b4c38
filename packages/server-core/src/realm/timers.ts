import { inspect } from 'node:util';
import type { FeatureFaults } from '@tidewake/schema/internal';
import { stepsIn } from '@tidewake/sim';

/** The timers of one room. They count its ticks, so they stop when it closes. */
export class Timers {
  private tick = 0;
  /** By the tick in which they are due, in the order in which they were set. */
  private readonly due = new Map<number, Set<() => void>>();

  constructor(private readonly faults: FeatureFaults) {}

  /** Returns the function that cancels the timer. */
  after(seconds: number, callback: () => unknown): () => void {
    if (!Number.isFinite(seconds) || seconds < 0)
      throw new RangeError(
        `realm.after needs a finite number of seconds, 0 or more, and got ${inspect(seconds)}`,
      );

    const feature = this.faults.running;
    const fire = () => void this.faults.run(feature, callback);
    const dueTick = this.tick + Math.max(1, stepsIn(seconds));
    const timers = this.due.get(dueTick) ?? new Set();
    this.due.set(dueTick, timers.add(fire));
    return () => {
      if (timers.delete(fire) && timers.size === 0) this.due.delete(dueTick);
    };
  }

  /** Call once a tick. */
  advance(): void {
    this.tick++;
    for (const fire of this.due.get(this.tick) ?? []) fire();
    this.due.delete(this.tick);
  }
}
