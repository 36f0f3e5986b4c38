import type { Transaction } from '@tidewake/server-core';
import type { BeaconTables } from './migrations.ts';

export interface BeaconRecord {
  round: number;
  progress: number;
}

export interface Reward {
  hero_id: string;
  round: number;
  item: string;
}

const tablesIn = (transaction: Transaction) => transaction.withTables<BeaconTables>();

export function readBeacon(transaction: Transaction): Promise<BeaconRecord> {
  return tablesIn(transaction).selectFrom('beacon').select(['round', 'progress']).executeTakeFirstOrThrow();
}

/** Adds to the beacon, and gives the round that this lit, if any. What is left over goes to the next round. */
export async function raiseBeacon(
  transaction: Transaction,
  amount: number,
  goal: number,
): Promise<number | undefined> {
  // The increment locks the row until the commit, so of two deposits at once only one finds the goal reached.
  const { round, progress } = await tablesIn(transaction)
    .updateTable('beacon')
    .set((column) => ({ progress: column('progress', '+', amount) }))
    .returning(['round', 'progress'])
    .executeTakeFirstOrThrow();
  if (progress < goal) return undefined;
  const nextRound = round + Math.floor(progress / goal);
  await tablesIn(transaction)
    .updateTable('beacon')
    .set({ round: nextRound, progress: progress % goal })
    .execute();
  return nextRound - 1;
}

/** A hero who has a reward for that round already keeps it, and gets no second one. */
export async function promiseRewards(transaction: Transaction, rewards: readonly Reward[]): Promise<void> {
  if (rewards.length === 0) return;
  await tablesIn(transaction)
    .insertInto('beacon_rewards')
    .values(rewards)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function readOwedRewards(transaction: Transaction, heroId: string): Promise<Reward[]> {
  return tablesIn(transaction)
    .selectFrom('beacon_rewards')
    .select(['hero_id', 'round', 'item'])
    .where('hero_id', '=', heroId)
    .where('delivered', '=', 0)
    .orderBy('round')
    .execute();
}

/** Says whether it was still owed. */
export async function markDelivered(transaction: Transaction, { hero_id, round }: Reward): Promise<boolean> {
  const { numUpdatedRows } = await tablesIn(transaction)
    .updateTable('beacon_rewards')
    .set({ delivered: 1 })
    .where('hero_id', '=', hero_id)
    .where('round', '=', round)
    .where('delivered', '=', 0)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
