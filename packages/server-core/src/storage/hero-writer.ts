import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@tidewake/schema';
import { isAbortedTransactionError } from 'kysely';
import pLimit from 'p-limit';
import { reasonOf, type Log } from '../observe/index.ts';
import { RECEIPT_EPOCHS, readReceipt } from './receipts.ts';
import { Mistaken, NotSaved, Superseded } from './refusals.ts';
import type { Transaction, Work } from './tables.ts';
import type { Transactions } from './transactions.ts';

const OUTCOME_RETRY_MS = 500;
/** A failure that took longer than this was a wait for the database. */
const SLOW_FAILURE_MS = 1000;

/** Runs one claim's transactions, one at a time and in the order asked, for as long as its epoch is the latest. */
export class HeroWriter {
  readonly #inOrder = pLimit(1);
  readonly #onCommit = new WeakMap<Transaction, (() => void)[]>();
  #slowFailures = 0;
  /** The connection was lost during a COMMIT, and the database has not yet said whether it landed. */
  #inDoubt = false;

  constructor(
    private readonly transactions: Transactions,
    private readonly hero: { id: string; epoch: number },
    private readonly log: Log,
    private readonly closing: AbortSignal,
  ) {}

  async write<Result>(work: Work<Result>): Promise<Result> {
    const writeId = randomUUID();
    const callbacks: (() => void)[] = [];
    const failuresWhenAsked = this.#slowFailures;
    const { result, confirmed } = await this.#inOrder(() => {
      // Writes that queued behind a slow failure share it, instead of each waiting out a timeout.
      if (this.#inDoubt || this.#slowFailures > failuresWhenAsked) throw new NotSaved();
      return this.#commit(writeId, (transaction) => {
        this.#onCommit.set(transaction, callbacks);
        return work(transaction);
      });
    });
    if (!confirmed) await this.#confirm(writeId).finally(() => (this.#inDoubt = false));
    for (const callback of callbacks) {
      try {
        callback();
      } catch (error) {
        this.transactions.report(error);
      }
    }
    return result;
  }

  commitHookOf(transaction: Transaction): (callback: () => void) => void {
    const callbacks = this.#onCommit.get(transaction);
    if (!callbacks) throw new Error("That transaction is not one of this hero's own writes");
    return (callback) => void callbacks.push(callback);
  }

  /** Resolves once every write asked for so far has been tried. */
  settled(): Promise<void> {
    return this.#inOrder(() => {});
  }

  async #commit<Result>(
    writeId: string,
    work: Work<Result>,
  ): Promise<{ result: Result; confirmed: boolean }> {
    let finished: { result: Result } | undefined;
    const startMs = performance.now();
    try {
      const { result } = await this.transactions.run(
        async (transaction) => (finished = { result: await work(transaction) }),
        { prepare: (transaction) => this.#checkEpoch(transaction, writeId), onMistake: () => new Mistaken() },
      );
      return { result, confirmed: true };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (performance.now() - startMs > SLOW_FAILURE_MS) this.#slowFailures++;
      this.log.error({ hero: this.hero.id, reason: reasonOf(error) }, 'A write to the database failed');
      if (!finished || isAbortedTransactionError(error)) throw new NotSaved();
      this.#inDoubt = true;
      return { ...finished, confirmed: false };
    }
  }

  /** This also locks the hero's row, so a claim elsewhere comes wholly before or wholly after. */
  async #checkEpoch(transaction: Transaction, writeId: string): Promise<void> {
    const { numUpdatedRows } = await transaction
      .updateTable('heroes')
      .set({ last_write: writeId })
      .where('id', '=', this.hero.id)
      .where('epoch', '=', this.hero.epoch)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Superseded();
  }

  /** Asks for as long as the database is away, since a wrong guess would lose or double something. */
  async #confirm(writeId: string): Promise<void> {
    for (;;) {
      const outcome = await this.#readOutcome(writeId).catch(() => undefined);
      if (outcome?.landed) return;
      if (outcome && outcome.epoch !== this.hero.epoch) throw new Superseded();
      if (outcome || this.closing.aborted) throw new NotSaved();
      await sleep(OUTCOME_RETRY_MS);
    }
  }

  #readOutcome(writeId: string): Promise<{ landed: boolean; epoch: number | undefined }> {
    return this.transactions.run(async (transaction) => {
      // An update, because it waits for a commit that is still under way, where a select would not.
      const row = await transaction
        .updateTable('heroes')
        .set((column) => ({ last_write: column.ref('last_write') }))
        .where('id', '=', this.hero.id)
        .returning(['last_write', 'epoch'])
        .executeTakeFirst();
      // Once its receipt would be gone, a write counts as landed, which can never give one thing to two heroes.
      const tooOld = row !== undefined && row.epoch > this.hero.epoch + RECEIPT_EPOCHS;
      const receipt = await readReceipt(transaction, this.hero, writeId);
      return { landed: row?.last_write === writeId || receipt !== undefined || tooOld, epoch: row?.epoch };
    });
  }
}
