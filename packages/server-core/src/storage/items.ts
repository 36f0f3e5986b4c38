import type { StoredItem } from '@tidewake/sim/internal';
import type { Transaction } from './tables.ts';

export async function readItems(transaction: Transaction, heroId: string): Promise<StoredItem[]> {
  const rows = await transaction
    .selectFrom('items')
    .select(['uid', 'item', 'slot', 'gift', 'count'])
    .where('hero_id', '=', heroId)
    .orderBy('position')
    .execute();
  return rows.map(({ gift, count, ...item }) => ({
    ...item,
    ...(gift ? { gift: true } : {}),
    ...(count ? { count } : {}),
  }));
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
    .values(
      items.map(({ uid, item, slot, gift, count = null }, position) => ({
        uid,
        item,
        slot,
        gift: gift ? 1 : 0,
        count,
        position,
        hero_id: heroId,
      })),
    )
    .execute();
}
