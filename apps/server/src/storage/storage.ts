import { Refusal } from '@tidewake/schema';
import pLimit from 'p-limit';
import type { Log } from '../observe/index.ts';
import { claimRecord, type Claim, type HeroRecord } from './claim.ts';
import { reasonOf } from './describe.ts';
import { HeroWriter } from './hero-writer.ts';
import { hashKey } from './identity.ts';
import { openDatabase } from './open-database.ts';
import { writePlaces, type PlaceSave } from './places.ts';
import { Unavailable } from './refusals.ts';
import type { Database, Transaction } from './tables.ts';

/** A claim on a hero: what was stored when it was made, and the only way to change it. */
export interface StoredHero extends HeroRecord {
  /**
   * Runs `work` in a transaction, after this hero's earlier writes, and resolves once it is committed.
   * Otherwise nothing has changed, and it rejects with a Refusal: one that `work` threw, NotSaved or Superseded.
   */
  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** Resolves once every write asked for so far has ended, either way. */
  settled(): Promise<void>;
}

export class Storage {
  readonly #placesInOrder = pLimit(1);

  constructor(
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  /** The id of the key's hero, or undefined if claiming the key would make a new one. */
  async findHeroId(key: string): Promise<string | undefined> {
    const row = await this.#whileJoining((transaction) =>
      transaction.selectFrom('heroes').select('id').where('key_hash', '=', hashKey(key)).executeTakeFirst(),
    );
    return row?.id;
  }

  async isNewKey(key: string): Promise<boolean> {
    return (await this.findHeroId(key)) === undefined;
  }

  /** Makes or resumes the key's hero. From here on, writes under any earlier claim are refused. */
  async claimHero(claim: Claim): Promise<StoredHero> {
    const record = await this.#whileJoining((transaction) => claimRecord(transaction, claim));
    const writer = new HeroWriter(this.db, record, this.log);
    return { ...record, write: (work) => writer.write(work), settled: () => writer.settled() };
  }

  /** Resolves with the saves that were refused because their hero has been claimed again. */
  async savePlaces<Save extends PlaceSave>(saves: readonly Save[]): Promise<Save[]> {
    if (saves.length === 0) return [];
    return this.#placesInOrder(() => this.transaction((transaction) => writePlaces(transaction, saves)));
  }

  /** For rows that belong to no hero. Rejects with the database's own error. */
  transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.db.transaction().execute(work);
  }

  async close(): Promise<void> {
    await this.#placesInOrder(() => this.db.destroy());
  }

  async #whileJoining<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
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
export async function openStorage(location: string, log: Log): Promise<Storage> {
  return new Storage(await openDatabase(location), log);
}
