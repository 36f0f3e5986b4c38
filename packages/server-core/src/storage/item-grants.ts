// An item's row keeps its uid from a second hero. A uid that joins a stack has no row, so `item_grants` keeps it for good.
import { Refusal } from '@tidewake/schema';
import type { Grant } from '@tidewake/sim/internal';
import type { Transaction } from './tables.ts';

/** Records uids that can never be granted again, and resolves with how many of them are new. */
export async function retireUids(transaction: Transaction, uids: readonly string[]): Promise<number> {
  if (uids.length === 0) return 0;
  const added = await transaction
    .insertInto('item_grants')
    .values(uids.map((uid) => ({ uid })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('uid')
    .execute();
  return added.length;
}

/** Throws a Refusal if one of these uids has gone into a stack, or is another hero's. The primary keys decide a race. */
export async function claimGrants(
  transaction: Transaction,
  heroId: string,
  grants: readonly Grant[],
): Promise<void> {
  if (grants.length === 0) return;
  const uids = grants.map(({ uid }) => uid);
  const known = await transaction
    .selectFrom('item_grants')
    .select('uid')
    .where('uid', 'in', uids)
    .unionAll(
      transaction.selectFrom('items').select('uid').where('uid', 'in', uids).where('hero_id', '!=', heroId),
    )
    .execute();
  const stacked = grants.filter(({ stacks }) => stacks).map(({ uid }) => uid);
  if (known.length > 0 || (await retireUids(transaction, stacked)) < stacked.length)
    throw new Refusal('That has already been taken.');
}
