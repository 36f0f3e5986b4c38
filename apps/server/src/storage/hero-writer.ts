import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@tidewake/schema';
import { isAbortedTransactionError } from 'kysely';
import pLimit from 'p-limit';
import type { Log } from '../observe/index.ts';
import { reasonOf } from './describe.ts';
import { NotSaved, Superseded } from './refusals.ts';
import type { Database, Transaction } from './tables.ts';

const OUTCOME_WAIT_MS = 30_000;
const OUTCOME_RETRY_MS = 500;

/** Runs one claim's transactions, one at a time and in the order asked, for as long as its epoch is the latest. */
export class HeroWriter {
  readonly #inOrder = pLimit(1);
  #failures = 0;

  constructor(
    private readonly db: Database,
    private readonly hero: { id: string; epoch: number },
    private readonly log: Log,
  ) {}

  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const failuresWhenAsked = this.#failures;
    return this.#inOrder(async () => {
      // Writes that queued behind a failure share it, instead of each waiting out a timeout.
      if (this.#failures > failuresWhenAsked) throw new NotSaved();
      try {
        return await this.#commit(work);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        this.#failures++;
        this.log.error({ hero: this.hero.id, reason: reasonOf(error) }, 'A write to the database failed');
        throw new NotSaved();
      }
    });
  }

  /** Resolves once every write asked for so far has ended, either way. */
  settled(): Promise<void> {
    return this.#inOrder(() => {});
  }

  async #commit<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const writeId = randomUUID();
    let finished: { result: Result } | undefined;
    try {
      return await this.db.transaction().execute(async (transaction) => {
        // This also locks the hero's row, so a claim elsewhere comes wholly before or wholly after.
        const { numUpdatedRows } = await transaction
          .updateTable('heroes')
          .set({ last_write: writeId })
          .where('id', '=', this.hero.id)
          .where('epoch', '=', this.hero.epoch)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n) throw new Superseded();
        finished = { result: await work(transaction) };
        return finished.result;
      });
    } catch (error) {
      if (finished && !isAbortedTransactionError(error) && (await this.#landed(writeId)))
        return finished.result;
      throw error;
    }
  }

  /** A connection lost during COMMIT leaves the outcome unknown, and a wrong guess would lose or double something. */
  async #landed(writeId: string): Promise<boolean> {
    const deadlineMs = performance.now() + OUTCOME_WAIT_MS;
    for (;;) {
      try {
        // An update, because it waits for a commit that is still under way, where a select would not.
        const row = await this.db.transaction().execute((transaction) =>
          transaction
            .updateTable('heroes')
            .set((column) => ({ last_write: column.ref('last_write') }))
            .where('id', '=', this.hero.id)
            .returning('last_write')
            .executeTakeFirst(),
        );
        return row?.last_write === writeId;
      } catch (error) {
        if (performance.now() > deadlineMs) throw error;
        await sleep(OUTCOME_RETRY_MS);
      }
    }
  }
}
