import { lookalikeKeys, looksLike } from '../names/index.ts';
import type { Transaction } from './tables.ts';

function holdersOf(transaction: Transaction, keys: string[]) {
  return transaction
    .selectFrom('hero_name_keys')
    .innerJoin('heroes', 'id', 'hero_id')
    .select(['name_key', 'holder', 'id', 'name'])
    .where('name_key', 'in', keys)
    .execute();
}

/** The ids of the heroes whose names could pass for this one. */
export async function findLookalikes(transaction: Transaction, name: string): Promise<string[]> {
  const holders = await holdersOf(transaction, lookalikeKeys(name));
  return [...new Set(holders.filter((hero) => looksLike(name, hero.name)).map(({ id }) => id))];
}

/** Keeps a name, and all that could pass for it, for one hero. If it returns false, undo the hero or the transaction. */
export async function reserveName(transaction: Transaction, heroId: string, name: string): Promise<boolean> {
  const keys = lookalikeKeys(name);
  await transaction.deleteFrom('hero_name_keys').where('hero_id', '=', heroId).execute();
  const holders = await holdersOf(transaction, keys);
  if (holders.some((hero) => looksLike(name, hero.name))) return false;

  // Two processes that race for a key take the same number, and the primary key lets only one have it.
  const nextHolder = (key: string) =>
    holders.reduce((next, row) => (row.name_key === key ? Math.max(next, row.holder + 1) : next), 0);
  const reserved = await transaction
    .insertInto('hero_name_keys')
    .values(keys.map((key) => ({ name_key: key, holder: nextHolder(key), hero_id: heroId })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('name_key')
    .execute();
  return reserved.length === keys.length;
}
