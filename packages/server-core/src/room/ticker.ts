import { STEP_MS } from '@tidewake/schema';

/** After a longer hold-up than this, the rest of the lost time is let go. */
const MOST_CATCH_UP_STEPS = 5;
/** Timers count in whole milliseconds, and so can fire this much early. */
const EARLY_MS = 1;
/** A room's first tick is its longest. Openings take turns, but a stall of the database can bunch them up again. */
const MOST_STARTS = 2;

/** Steps every room of a process from one timer. Waking the process costs about as much as a small room's whole tick. */
export class Ticker {
  tick = 0;
  /** When the next tick is to run, by `performance.now`. */
  private dueMs = 0;
  private readonly steps = new Set<(tick: number) => void>();
  /** Those that have not had their first tick. */
  private readonly waiting = new Set<(tick: number) => void>();
  private timer: NodeJS.Timeout | undefined;

  /** `step` is given the process's own count of ticks, and must not throw. Returns the function that stops it. */
  add(step: (tick: number) => void): () => void {
    this.waiting.add(step);
    if (!this.timer) {
      this.dueMs = performance.now() + STEP_MS;
      this.schedule();
    }
    return () => void (this.steps.delete(step) || this.waiting.delete(step));
  }

  private schedule(): void {
    const waitMs = Math.max(1, Math.round(this.dueMs - performance.now()));
    this.timer = this.steps.size + this.waiting.size > 0 ? setTimeout(() => this.run(), waitMs) : undefined;
  }

  private run(): void {
    for (const step of [...this.waiting].slice(0, MOST_STARTS)) {
      this.waiting.delete(step);
      this.steps.add(step);
    }
    const nowMs = performance.now();
    this.dueMs = Math.max(this.dueMs, nowMs - (MOST_CATCH_UP_STEPS - 1) * STEP_MS);
    for (; this.dueMs <= nowMs + EARLY_MS; this.dueMs += STEP_MS) {
      this.tick++;
      for (const step of this.steps) step(this.tick);
    }
    this.schedule();
  }
}
