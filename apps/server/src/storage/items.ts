import type { StoredItem } from '@tidewake/sim';
import type { Transaction } from './tables.ts';

export function readItems(transaction: Transaction, heroId: string): Promise<StoredItem[]> {
  return transaction
    .selectFrom('items')
    .select(['uid', 'item', 'slot'])
    .where('hero_id', '=', heroId)
    .orderBy('position')
    .execute();
}

/** Replaces all of a hero's items. A uid is a primary key, so this fails rather than store an item twice. */
export async function writeItems(
  transaction: Transaction,
  heroId: string,
  items: readonly StoredItem[],
): Promise<void> {
  await transaction.deleteFrom('items').where('hero_id', '=', heroId).execute();
  if (items.length === 0) return;
  await transaction
    .insertInto('items')
    .values(items.map(({ uid, item, slot }, position) => ({ uid, item, slot, position, hero_id: heroId })))
    .execute();
}
