import type { Generated, Kysely, Transaction as KyselyTransaction } from 'kysely';

/** The engine's tables. A feature types its own with `transaction.withTables`. */
export interface Tables {
  heroes: {
    id: string;
    key_hash: string;
    name: string;
    folded_name: string;
    /** JSON. */
    body: string;
    /** JSON. Null until the first save. */
    place: string | null;
    /** JSON, saved with `place`. */
    stay: string | null;
    epoch: number;
    ticket: string | null;
    last_write: string | null;
  };
  /** `result` is JSON. */
  receipts: { hero_id: string; id: string; epoch: number; result: string };
  items: {
    uid: string;
    hero_id: string;
    item: string;
    slot: string | null;
    position: number;
    gift: Generated<0 | 1>;
  };
  /** `value` is JSON. */
  hero_values: { hero_id: string; feature: string; value: string };
}

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
export type Work<Result> = (transaction: Transaction) => Promise<Result>;
