import type { Transaction } from './tables.ts';

export const ADDRESS_DAYS = 30;
const DAY_MS = 86_400_000;
/** A week, and the hour by which a room's `seen_ms` can be behind. */
const ROOM_MS = 7 * DAY_MS + 3_600_000;

/** Forgets the addresses of heroes who have stayed away, the bans and mutes that have run out, and rooms long closed. */
export async function forgetExpired(transaction: Transaction): Promise<void> {
  await transaction
    .updateTable('heroes')
    .set({ address_hash: null })
    .where('address_hash', 'is not', null)
    .where('seen_ms', '<', Date.now() - ADDRESS_DAYS * DAY_MS)
    .execute();
  await transaction.deleteFrom('hero_sanctions').where('ends_ms', '<=', Date.now()).execute();
  // A hero in a room of a kind needs their main room's code to get back, however long that room has been closed.
  const codesInUse = transaction
    .selectFrom('heroes')
    .select('last_room_code')
    .where('last_room_code', 'is not', null)
    .where('playing_on', 'is not', null)
    .where('seen_ms', '>=', Date.now() - ROOM_MS);
  await transaction
    .deleteFrom('tidewake_rooms')
    .where('seen_ms', '<', Date.now() - ROOM_MS)
    .where('room_key', 'not in', codesInUse)
    .execute();
}
