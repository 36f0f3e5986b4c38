import type { Transaction } from './tables.ts';

/** A receipt proves that a write was committed. It is kept until its hero has been claimed this many more times. */
export const RECEIPT_EPOCHS = 100;

interface Claimed {
  id: string;
  epoch: number;
}

/**
 * Inside one of a hero's writes, runs `work` unless work with this `id` has been committed for them before, by any
 * process. Pass `player.stored` as `hero`. Resolves with the result of the one run, which must be JSON. An id is
 * remembered for the hero's next 100 joins.
 */
export async function runOnce<Result>(
  transaction: Transaction,
  hero: Claimed,
  id: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const receipt = await readReceipt(transaction, hero, id);
  if (receipt) return JSON.parse(receipt.result) as Result;
  const result = await work();
  await writeReceipt(transaction, hero, id, result);
  return result;
}

export function readReceipt(
  transaction: Transaction,
  hero: Claimed,
  id: string,
): Promise<{ result: string } | undefined> {
  return transaction
    .selectFrom('receipts')
    .select('result')
    .where('hero_id', '=', hero.id)
    .where('id', '=', id)
    .executeTakeFirst();
}

export async function writeReceipt(
  transaction: Transaction,
  hero: Claimed,
  id: string,
  result?: unknown,
): Promise<void> {
  await transaction
    .insertInto('receipts')
    .values({ hero_id: hero.id, id, epoch: hero.epoch, result: JSON.stringify(result ?? null) })
    .execute();
}

export async function dropOldReceipts(transaction: Transaction, hero: Claimed): Promise<void> {
  await transaction
    .deleteFrom('receipts')
    .where('hero_id', '=', hero.id)
    .where('epoch', '<', hero.epoch - RECEIPT_EPOCHS)
    .execute();
}
