import { Refusal } from '@tidewake/schema';
import { faultsIn, runningFeature } from '../faults/index.ts';
import type { Log } from '../observe/index.ts';
import { OpenTransaction, Stalled } from './open-transaction.ts';
import type { Database, Work } from './tables.ts';

/** For how long after a stall a feature's work may not be idle at all. Else it could hold up every save, 3 s at a time. */
const DISTRUST_MS = 60_000;

/** Runs the transactions that features have a hand in, and tells their mistakes from the database's failures. */
export class Transactions {
  readonly #stalledAtMs = new Map<string | undefined, number>();

  constructor(
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  /**
   * Rejects with what `work` or the database threw, unless `onMistake` gives another error for what is the work's own
   * fault. That is named in the log. `prepare` is the engine's start of the transaction.
   */
  async run<Result>(
    work: Work<Result>,
    { prepare, onMistake }: { prepare?: Work<void>; onMistake?: () => Error } = {},
  ): Promise<Result> {
    const open = new OpenTransaction();
    let hasBegun = false;
    try {
      return await open.enter(() =>
        this.db.transaction().execute(async (transaction) => {
          await prepare?.(transaction);
          hasBegun = true;
          return open.watch(() => work(transaction), this.#isDistrusted(open.feature) ? 0 : undefined);
        }),
      );
    } catch (error) {
      if (error instanceof Refusal || !hasBegun || open.sawOutage) throw error;
      if (error instanceof Stalled && !this.#isDistrusted(open.feature))
        this.#stalledAtMs.set(open.feature, performance.now());
      // The engine's callers log their own errors.
      if (onMistake || open.feature) this.report(error);
      throw onMistake?.() ?? error;
    }
  }

  /** Names the running feature. */
  report(mistake: unknown): void {
    faultsIn(this.log).report(runningFeature(), mistake);
  }

  #isDistrusted(feature: string | undefined): boolean {
    return performance.now() - (this.#stalledAtMs.get(feature) ?? -Infinity) < DISTRUST_MS;
  }
}
