import { AsyncLocalStorage } from 'node:async_hooks';
import type { DatabaseConnection } from 'kysely';
import { runningFeature } from '../faults/index.ts';

/** Under the 4 s for which others wait for a lock, so that those behind a stuck transaction still get their turn. */
const PATIENCE_MS = 3000;

const current = new AsyncLocalStorage<OpenTransaction>();

/** Work waited too long for something other than its queries. */
export class Stalled extends Error {
  constructor() {
    super(
      'A transaction was rolled back, because it waited for something other than its own queries. Do slow work before it or after it',
    );
  }
}

/**
 * Watches the work of one transaction. An open transaction holds up others, on SQLite all of them, so its work must
 * not wait for another write, nor long for anything else. Work is _idle_ while none of its queries is under way.
 */
export class OpenTransaction {
  readonly feature = runningFeature();
  /** Whether a query has failed for the database's sake, and not its own. */
  sawOutage = false;
  #queries = 0;
  /** Set while the work runs. */
  #giveUp: ((error: Error) => void) | undefined;
  #patienceMs = 0;
  #idle: { sinceMs: number; timer: NodeJS.Timeout } | undefined;
  /** Uses of storage that the work has started, which must wait for its end. */
  readonly #nested: { start(): void; refuse(): void }[] = [];

  /** Counts the queries of all that `run` starts as this transaction's. */
  enter<Result>(run: () => Result): Result {
    return current.run(this, run);
  }

  /** Settles as `work` does, or rejects with Stalled once it has been idle for `patienceMs` in all. */
  async watch<Result>(work: () => Promise<Result>, patienceMs = PATIENCE_MS): Promise<Result> {
    const stalled = new Promise<never>((_resolve, reject) => (this.#giveUp = reject));
    this.#patienceMs = patienceMs;
    this.#restartTimer();
    try {
      return await Promise.race([work(), stalled]);
    } finally {
      this.#giveUp = undefined;
      this.#restartTimer();
      for (const { start } of this.#nested.splice(0)) start();
    }
  }

  /**
   * Runs `use` now or, from inside a transaction's work, after that work. If the work goes idle first, it is waiting
   * for this, and would wait for ever, so this rejects. Another feature's listener is never waited for.
   */
  static outside<Result>(use: () => Promise<Result>): Promise<Result> {
    const open = current.getStore();
    if (!open || !open.#giveUp) return use();
    if (open.feature !== undefined && open.feature !== runningFeature()) return use();
    const error = new NestedUse();
    return new Promise<void>((start, reject) => {
      open.#nested.push({ start, refuse: () => reject(error) });
      open.#restartTimer();
    }).then(use);
  }

  /** Has a connection tell the transaction that uses it of each query. */
  static follow(connection: DatabaseConnection, isOutage: (error: unknown) => boolean): void {
    const execute = connection.executeQuery.bind(connection);
    connection.executeQuery = async (query) => {
      const open = current.getStore();
      if (!open) return execute(query);
      open.#count(1);
      try {
        return await execute(query);
      } catch (error) {
        open.sawOutage ||= isOutage(error);
        throw error;
      } finally {
        open.#count(-1);
      }
    };
  }

  #count(change: number): void {
    this.#queries += change;
    this.#restartTimer();
  }

  /** Work that only awaits its queries starts the next before any timer can fire, however busy the process is. */
  #restartTimer(): void {
    const nowMs = performance.now();
    if (this.#idle) this.#patienceMs -= nowMs - this.#idle.sinceMs;
    clearTimeout(this.#idle?.timer);
    this.#idle = undefined;
    if (!this.#giveUp || this.#queries > 0) return;
    const waitMs = this.#nested.length > 0 ? 0 : Math.max(0, this.#patienceMs);
    this.#idle = { sinceMs: nowMs, timer: setTimeout(() => this.#onIdle(), waitMs) };
  }

  #onIdle(): void {
    if (this.#nested.length === 0) return this.#giveUp?.(new Stalled());
    for (const { refuse } of this.#nested.splice(0)) refuse();
    this.#restartTimer();
  }
}

/** Work waited for a use of storage that had to wait for the work. */
export class NestedUse extends Error {
  constructor() {
    super(
      'A transaction cannot wait for another write. Pass its "transaction" on, or make the other write after it',
    );
  }
}
