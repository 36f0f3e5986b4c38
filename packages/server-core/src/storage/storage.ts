import { Refusal } from '@tidewake/schema';
import { reasonOf, type Log } from '../observe/index.ts';
import { claimRecord, type Claim, type HeroRecord } from './claim.ts';
import { HeroWriter } from './hero-writer.ts';
import { hashAddress } from './identity.ts';
import { forgetExpired } from './retention.ts';
import { readRevision, readModeration, type Credentials, type ModerationStatus } from './moderation.ts';
import { trialJoin } from './trial-join.ts';
import { forServer, type FeatureMigrations } from './migrate.ts';
import { openDatabase } from './open-database.ts';
import { NestedUse, OpenTransaction } from './open-transaction.ts';
import { PlaceSaver } from './place-saver.ts';
import type { PlaceSave } from './places.ts';
import { Mistaken, Unavailable } from './refusals.ts';
import { RetryQueue } from './retry-queue.ts';
import type { Database, Transaction, Work } from './tables.ts';
import { Transactions } from './transactions.ts';

/** A claim on a hero: what was stored when it was made, and the only way to change it. */
export interface StoredHero extends HeroRecord {
  /**
   * Runs `work` in a transaction, after this hero's earlier writes, and resolves once it is committed.
   * Otherwise nothing has changed, and it rejects with a Refusal: one that `work` threw, NotSaved or Superseded.
   * `work` should wait only for its own queries: it fails if it waits for another write, or 3 s for anything else.
   */
  write<Result>(work: Work<Result>): Promise<Result>;
  /**
   * For a write that the player must not escape, such as a fine. While the database fails it is tried again, after
   * they have left too, and this process lets nobody claim the hero before it. `onDelay` hears of the first failure.
   */
  insist<Result>(work: Work<Result>, onDelay?: () => void): Promise<Result>;
  /** Resolves once every write asked for so far has been tried. */
  settled(): Promise<void>;
  /** Takes callbacks for once this write is committed. Throws if the transaction is not one of this hero's writes. */
  commitHookOf(transaction: Transaction): (callback: () => void) => void;
}

export class Storage {
  readonly #places: PlaceSaver;
  readonly #transactions: Transactions;
  readonly #closing = new AbortController();
  readonly #retries = new RetryQueue();
  /** Every hero's write that has not ended, with the hash of that hero's key. */
  readonly #openWrites = new Map<Promise<unknown>, string>();

  constructor(
    private readonly db: Database,
    private readonly log: Log,
    private readonly addressSalt: string,
  ) {
    this.#places = new PlaceSaver(db, log);
    this.#transactions = new Transactions(db, log);
  }

  /** Whether a place or an insisted write has not reached the database. After `close`, it is lost. */
  get hasUnsaved(): boolean {
    return this.#places.hasUnsaved || this.#retries.hasGivenUp;
  }

  /** An address as it may be stored. Every process on this database gives the same. */
  hashAddress(address: string): Promise<string> {
    return hashAddress(address, this.addressSalt);
  }

  async moderationOf(player: Credentials): Promise<ModerationStatus> {
    return (await this.#whileJoining((transaction) => readModeration(transaction, [player])))[0]!;
  }

  readRevision(): Promise<number> {
    return readRevision(this.db);
  }

  readModeration(players: readonly Credentials[]): Promise<ModerationStatus[]> {
    return readModeration(this.db, players);
  }

  forgetExpired(): Promise<void> {
    return this.transaction(forgetExpired);
  }

  /** Rejects with the database's own error if a new player could not join now. */
  tryJoining(): Promise<void> {
    return this.transaction(trialJoin);
  }

  /** Makes or resumes the key's hero. From here on, writes under any earlier claim are refused. */
  async claimHero(claim: Claim): Promise<StoredHero> {
    const { keyHash } = claim;
    if (!(await this.#retries.retryNow(keyHash))) throw new Unavailable();
    // A reload can be back before the last writes of its leave, which the new epoch would void.
    const earlierWrites = [...this.#openWrites]
      .filter(([, hash]) => hash === keyHash)
      .map(([write]) => write);
    await Promise.allSettled([...earlierWrites, this.#places.flush()]);

    const record = await this.#whileJoining((transaction) => claimRecord(transaction, claim));
    const writer = new HeroWriter(this.#transactions, record, this.log, this.#closing.signal);
    const write: StoredHero['write'] = (work) =>
      this.#track(
        this.#outside(
          () => writer.write(work),
          () => new Mistaken(),
        ),
        keyHash,
      );
    return {
      write,
      insist: (work, onDelay) => this.#retries.add(keyHash, () => write(work), onDelay),
      settled: () => this.#outside(() => writer.settled()),
      commitHookOf: (transaction) => writer.commitHookOf(transaction),
      // Last, since V8 gives an object that begins with a spread a shape of its own, which is slow to read.
      ...record,
    };
  }

  /**
   * Resolves with the saves that were refused because their hero has been claimed again.
   * It never rejects: what the database cannot take now is written once it can.
   */
  savePlaces(saves: readonly PlaceSave[]): Promise<PlaceSave[]> {
    return this.#places.save(saves);
  }

  /** Runs `work` in a transaction, for rows that belong to no hero. Rejects with the database's own error. */
  transaction<Result>(work: Work<Result>): Promise<Result> {
    return this.#outside(() => this.#transactions.run(work));
  }

  /** Finishes the writes and saves that are under way first. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled([...this.#openWrites.keys(), this.#retries.close(), this.#places.close()]);
    await this.db.destroy();
  }

  /** Keeps a transaction's work from waiting for itself. The mistake is named even if the work catches it. */
  #outside<Result>(use: () => Promise<Result>, onMistake?: () => Error): Promise<Result> {
    return OpenTransaction.outside(use).catch((error: unknown) => {
      if (!(error instanceof NestedUse)) throw error;
      this.#transactions.report(error);
      throw onMistake?.() ?? error;
    });
  }

  #track<Result>(write: Promise<Result>, keyHash: string): Promise<Result> {
    this.#openWrites.set(write, keyHash);
    return write.finally(() => this.#openWrites.delete(write));
  }

  async #whileJoining<Result>(work: Work<Result>): Promise<Result> {
    try {
      return await this.transaction(work);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.log.error({ reason: reasonOf(error) }, 'A hero could not be loaded');
      throw new Unavailable();
    }
  }
}

/** `location` is a SQLite file, made if it is missing, or a `postgres://` URL. Throws StartupError. */
export async function openStorage(
  location: string,
  log: Log,
  migrations: FeatureMigrations = {},
): Promise<Storage> {
  const db = await openDatabase(location, forServer(migrations));
  const { address_salt } = await db.selectFrom('tidewake_moderation').selectAll().executeTakeFirstOrThrow();
  return new Storage(db, log, address_salt);
}
