import { randomUUID } from 'node:crypto';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { claimRecord } from './claim.ts';
import type { Transaction } from './tables.ts';

/** Does all that a new player's join does, and leaves nothing behind. A mere read would pass on a full or locked database. */
export async function trialJoin(transaction: Transaction): Promise<void> {
  const unique = randomUUID();
  const { id } = await claimRecord(transaction, {
    keyHash: unique,
    ticket: unique,
    resuming: false,
    name: unique,
    body: DEFAULT_BODY,
    starterItems: [{ uid: unique, item: unique, slot: null }],
  });
  await transaction.deleteFrom('heroes').where('id', '=', id).execute();
}
