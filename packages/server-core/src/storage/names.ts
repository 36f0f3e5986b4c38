import { lookalikeKeys } from '../names/index.ts';
import type { Transaction } from './tables.ts';

/** Keeps a name, and all that could pass for it, for one hero. If it returns false, undo the hero or the transaction. */
export async function reserveName(transaction: Transaction, heroId: string, name: string): Promise<boolean> {
  const keys = lookalikeKeys(name);
  await transaction.deleteFrom('hero_name_keys').where('hero_id', '=', heroId).execute();
  const holder = await transaction
    .selectFrom('hero_name_keys')
    .select('hero_id')
    .where('name_key', 'in', keys)
    .executeTakeFirst();
  if (holder) return false;

  // A race between two processes is left to the primary key.
  const reserved = await transaction
    .insertInto('hero_name_keys')
    .values(keys.map((key) => ({ name_key: key, holder: 0, hero_id: heroId })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('name_key')
    .execute();
  return reserved.length === keys.length;
}
