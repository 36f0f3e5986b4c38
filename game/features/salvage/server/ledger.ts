import type { Transaction } from '@tidewake/server-core';
import type { SalvageTables } from './tables.ts';

/** Within what a Postgres integer holds. */
const MOST = { carried: 1_000_000_000, banked: 2_000_000_000 };

export interface Balance {
  carried: number;
  banked: number;
}

export async function readBalance(transaction: Transaction, heroId: string): Promise<Balance> {
  const row = await transaction
    .withTables<SalvageTables>()
    .selectFrom('salvage')
    .select(['carried', 'banked'])
    .where('hero_id', '=', heroId)
    .executeTakeFirst();
  return row ?? { carried: 0, banked: 0 };
}

/** Only inside one of that hero's own writes, which is what keeps anyone from writing between the two queries. */
export async function changeBalance(
  transaction: Transaction,
  heroId: string,
  change: (balance: Balance) => Balance,
): Promise<{ before: Balance; after: Balance }> {
  const before = await readBalance(transaction, heroId);
  const { carried, banked } = change(before);
  const after = { carried: Math.min(carried, MOST.carried), banked: Math.min(banked, MOST.banked) };
  await transaction
    .withTables<SalvageTables>()
    .insertInto('salvage')
    .values({ hero_id: heroId, ...after })
    .onConflict((conflict) => conflict.column('hero_id').doUpdateSet(after))
    .execute();
  return { before, after };
}
