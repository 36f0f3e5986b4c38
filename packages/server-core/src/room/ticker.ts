import { STEP_MS } from '@tidewake/schema';

/** After a longer hold-up than this, the rest of the lost time is let go. */
const MOST_CATCH_UP_STEPS = 5;
/** Timers count in whole milliseconds, and so can fire this much early. */
const EARLY_MS = 1;
/** A room's first tick is its longest. Openings take turns, but a stall of the database can bunch them up again. */
const MOST_STARTS = 2;

/** The two halves of a room's tick. Neither may throw. */
export interface Ticked {
  /** @param tick the process's own count of ticks */
  step(tick: number): void;
  publish(): void;
}

/**
 * Ticks every room of a process from one timer. Waking the process costs about as much as a small room's whole tick.
 * All rooms step before any publishes, since writing to a socket pushes the game's code out of the processor's caches.
 */
export class Ticker {
  tick = 0;
  /** When the next tick is to run, by `performance.now`. */
  private dueMs = 0;
  private readonly rooms = new Set<Ticked>();
  /** Those that have not had their first tick. */
  private readonly waiting = new Set<Ticked>();
  private timer: NodeJS.Timeout | undefined;

  /** Returns the function that stops it. */
  add(room: Ticked): () => void {
    this.waiting.add(room);
    if (!this.timer) {
      this.dueMs = performance.now() + STEP_MS;
      this.schedule();
    }
    return () => void (this.rooms.delete(room) || this.waiting.delete(room));
  }

  private schedule(): void {
    const waitMs = Math.max(1, Math.round(this.dueMs - performance.now()));
    this.timer = this.rooms.size + this.waiting.size > 0 ? setTimeout(() => this.run(), waitMs) : undefined;
  }

  private run(): void {
    for (const room of [...this.waiting].slice(0, MOST_STARTS)) {
      this.waiting.delete(room);
      this.rooms.add(room);
    }
    const nowMs = performance.now();
    this.dueMs = Math.max(this.dueMs, nowMs - (MOST_CATCH_UP_STEPS - 1) * STEP_MS);
    for (; this.dueMs <= nowMs + EARLY_MS; this.dueMs += STEP_MS) {
      this.tick++;
      for (const room of this.rooms) room.step(this.tick);
      for (const room of this.rooms) room.publish();
    }
    this.schedule();
  }
}
