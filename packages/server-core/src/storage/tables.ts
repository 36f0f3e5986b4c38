import type { Generated, Kysely, Transaction as KyselyTransaction } from 'kysely';

/** The engine's tables. A feature types its own with `transaction.withTables`. */
export interface Tables {
  heroes: {
    id: string;
    key_hash: string;
    name: string;
    /** Unique. Guests' names may repeat, so a guest has `guest:` and their id here. */
    folded_name: string;
    is_guest: Generated<0 | 1>;
    /** When a guest has all their renames again. Each rename puts it off. */
    renames_ms: Generated<number>;
    /** JSON. */
    body: string;
    /** JSON. Null until the first save. */
    place: string | null;
    /** A `PlayState` as JSON, saved with `place`. */
    stay: string | null;
    epoch: number;
    ticket: string | null;
    last_write: string | null;
    /** The id of their room. Null once they have left it. */
    playing_on: string | null;
    /** The code of the main room that they last joined. It stays when they leave. */
    last_room_code: string | null;
    /** When they were last claimed or saved. */
    seen_ms: number | null;
    /** Of the address that they last joined from, unless that could not be their own. */
    address_hash: string | null;
    /** How many more addresses that join's `X-Forwarded-For` named than `--trust-proxy` believes. */
    uncounted_hops: Generated<number>;
  };
  /** A name's `lookalikeKeys`. `holder` numbers the heroes who share a key. */
  hero_name_keys: { name_key: string; holder: number; hero_id: string };
  /** The `lookalikeKeys` of a guest's `namesForGuest`. They reserve nothing. */
  guest_name_keys: { name_key: string; hero_id: string };
  /** A kick stays until the hero next joins afresh. */
  hero_sanctions: {
    hero_id: string;
    kind: 'ban' | 'mute' | 'kick';
    reason: string | null;
    ends_ms: number | null;
    address_hash: string | null;
  };
  hero_retired_keys: { key_hash: string; hero_id: string };
  /** A row outlasts its room. `room_id` and `process_id` are Colyseus's, and say who runs it or last did. */
  tidewake_rooms: {
    room_key: string;
    kind: string | null;
    is_private: 0 | 1;
    room_id: string | null;
    process_id: string | null;
    /** When it was last known to be open. */
    seen_ms: number;
  };
  /** One row. */
  tidewake_moderation: { revision: number; address_salt: string };
  /** `result` is JSON. */
  receipts: { hero_id: string; id: string; epoch: number; result: string };
  items: {
    uid: string;
    hero_id: string;
    item: string;
    slot: string | null;
    position: number;
    gift: Generated<0 | 1>;
    /** Null for an item that did not stack when it was written. */
    count: number | null;
  };
  /** The uids that have gone into stacks, and can never be granted again. */
  item_grants: { uid: string };
  /** `value` is JSON. */
  hero_values: { hero_id: string; feature: string; value: string };
}

export type Database = Kysely<Tables>;
/** A Kysely transaction. Reach a feature's own tables with `transaction.withTables<{ boats: Boat }>()`. */
export type Transaction = KyselyTransaction<Tables>;
export type Work<Result> = (transaction: Transaction) => Promise<Result>;
