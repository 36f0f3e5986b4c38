import { Refusal, type Body } from '@tidewake/schema';
import type { StoredItem } from '@tidewake/sim';
import { foldName, hashKey, newHeroId } from './identity.ts';
import { readItems, writeItems } from './items.ts';
import { parsePlace, type SavedPlace } from './places.ts';
import { dropOldReceipts, writeReceipt } from './receipts.ts';
import { Superseded } from './refusals.ts';
import { parseStay, type Stay } from './stays.ts';
import type { Transaction } from './tables.ts';
import { readValues } from './values.ts';

/** The name, body and items count only when the key is new. */
export interface Claim {
  key: string;
  /** Names the client that claims, and stays the same when it rejoins. */
  ticket: string;
  /** The client is coming back by itself, and so gives way to any other that has claimed the hero meanwhile. */
  resuming: boolean;
  name: string;
  body: Body;
  starterItems: readonly StoredItem[];
}

/** A hero as they were stored at the moment of a claim. */
export interface HeroRecord {
  readonly id: string;
  readonly epoch: number;
  readonly name: string;
  readonly body: Body;
  readonly place: SavedPlace | undefined;
  readonly stay: Stay | undefined;
  readonly items: readonly StoredItem[];
  /** By feature, and not yet checked against their schemas. */
  readonly values: Readonly<Record<string, unknown>>;
}

/** Makes the key's hero if there is none, and raises their epoch, which voids every earlier claim. */
export async function claimRecord(transaction: Transaction, claim: Claim): Promise<HeroRecord> {
  const keyHash = hashKey(claim.key);
  // Inserting first leaves a race between two processes, for a key or a name, to the unique indexes.
  const created = await transaction
    .insertInto('heroes')
    .values({
      id: newHeroId(),
      key_hash: keyHash,
      name: claim.name,
      folded_name: foldName(claim.name),
      body: JSON.stringify(claim.body),
      epoch: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (created) await writeItems(transaction, created.id, claim.starterItems);

  const row = await transaction
    .updateTable('heroes')
    .set((column) => ({ epoch: column('epoch', '+', 1) }))
    .where('key_hash', '=', keyHash)
    .returning(['id', 'epoch', 'name', 'ticket', 'body', 'place', 'stay', 'last_write'])
    .executeTakeFirst();
  if (!row)
    throw new Refusal(
      `The name ${claim.name} is taken. If that hero is yours, use their hero code. If not, choose another name.`,
    );
  // Throwing undoes the raise.
  if (claim.resuming && !created && row.ticket !== claim.ticket) throw new Superseded();
  await transaction
    .updateTable('heroes')
    .set({ ticket: claim.ticket, last_write: null })
    .where('id', '=', row.id)
    .execute();
  // The earlier claim's process may be cut off, and still have to learn whether its last write landed.
  if (row.last_write) await writeReceipt(transaction, row, row.last_write);
  await dropOldReceipts(transaction, row);

  return {
    id: row.id,
    epoch: row.epoch,
    name: row.name,
    body: JSON.parse(row.body) as Body,
    place: parsePlace(row.place),
    stay: parseStay(row.stay),
    items: await readItems(transaction, row.id),
    values: await readValues(transaction, row.id),
  };
}
