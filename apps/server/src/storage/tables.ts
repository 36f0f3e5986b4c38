import type { Generated, Kysely, Transaction as KyselyTransaction } from 'kysely';

/** The tables as the last migration leaves them. */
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
  salvage: { hero_id: string; carried: Generated<number>; banked: Generated<number> };
  /** Always exactly one row. */
  beacon: { id: number; round: number; progress: number };
  beacon_rewards: { hero_id: string; round: number; item: string; delivered: Generated<0 | 1> };
}

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
export type Work<Result> = (transaction: Transaction) => Promise<Result>;
