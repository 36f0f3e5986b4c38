import type { Transaction } from './tables.ts';

export const ADDRESS_DAYS = 30;
const DAY_MS = 86_400_000;

/** Forgets the addresses of heroes who have stayed away, and the bans and mutes that have run out. */
export async function forgetExpired(transaction: Transaction): Promise<void> {
  await transaction
    .updateTable('heroes')
    .set({ address_hash: null })
    .where('address_hash', 'is not', null)
    .where('seen_ms', '<', Date.now() - ADDRESS_DAYS * DAY_MS)
    .execute();
  await transaction.deleteFrom('hero_sanctions').where('ends_ms', '<=', Date.now()).execute();
}
