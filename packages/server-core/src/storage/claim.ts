import { Refusal } from '@tidewake/schema';
import { unpackText, type Body } from '@tidewake/schema/internal';
import type { StoredItem } from '@tidewake/sim/internal';
import { foldName, namesForAccount } from '../names/index.ts';
import { announceTakenName, readGuests, writeGuestName, type Guest } from './guest-names.ts';
import { isAccount, newHeroId } from './identity.ts';
import { readItems, writeItems } from './items.ts';
import { reserveName } from './names.ts';
import { parsePlace, type SavedPlace } from './places.ts';
import { dropOldReceipts, writeReceipt } from './receipts.ts';
import { Barred, RoomClosed, Superseded, Unavailable } from './refusals.ts';
import type { Sanction } from './sanctions.ts';
import { readRevision, readModeration, type Credentials } from './moderation.ts';
import { parsePlayState, type PlayState } from './play-state.ts';
import type { Transaction } from './tables.ts';
import { readValues } from './values.ts';

/** The name, body, items and `isGuest` count only when the key is new. */
export interface Claim extends Credentials {
  /** Whether the address can be the player's own. Only such a one is stored, for a ban to take in. */
  ownsAddress?: boolean;
  /** Stored with the address, to tell whether it is a proxy's. */
  uncountedHops?: number;
  /** Names the client that claims, and stays the same when it rejoins. */
  ticket: string;
  /** The client is coming back by itself, and so gives way to any other that has claimed the hero meanwhile. */
  resuming: boolean;
  roomId?: string;
  /** The code of their main room. */
  roomCode?: string | undefined;
  /** For a room of a kind, its key. Only a hero who is saved as being there can be claimed by it. */
  kindRoomKey?: string | undefined;
  name: string;
  isGuest?: boolean;
  body: Body;
  starterItems: readonly StoredItem[];
}

/** A hero as they were stored at the moment of a claim. The name and the mute follow what an operator does later. */
export interface HeroRecord extends Readonly<Credentials> {
  /** The hero's id, which never changes. */
  readonly id: string;
  /** Rises by one with each join of this hero. The database refuses a write from an earlier join. */
  readonly epoch: number;
  /** As other players see it. A guest's has a number added, if it could pass for another hero's. */
  name: string;
  /** Undefined for a hero whose name is unique. */
  guest: Guest | undefined;
  mute: Sanction | undefined;
  /** The revision of the operators' decisions that those three are up to. */
  revision: number;
  readonly body: Body;
  readonly place: SavedPlace | undefined;
  readonly playState: PlayState | undefined;
  readonly items: readonly StoredItem[];
  /** By feature, and not yet checked against their schemas. */
  readonly values: Readonly<Record<string, unknown>>;
}

/** Makes the key's hero if there is none, and raises their epoch, which voids every earlier claim. */
export async function claimRecord(transaction: Transaction, claim: Claim): Promise<HeroRecord> {
  const { keyHash, addressHash, ticket, resuming } = claim;
  // Read first, so that a decision which the status misses has a later revision.
  const revision = await readRevision(transaction);
  const { name, barred, kicked, mute } = (await readModeration(transaction, [claim]))[0]!;
  const whyNot = barred ?? (resuming ? kicked : undefined);
  if (whyNot) throw new Barred(whyNot);
  const isCreated =
    name === undefined && (await (claim.isGuest ? createGuest : createHero)(transaction, claim));

  const row = await transaction
    .updateTable('heroes')
    .set((column) => ({ epoch: column('epoch', '+', 1) }))
    .where('key_hash', '=', keyHash)
    .returning(['id', 'epoch', 'name', 'is_guest', 'ticket', 'body', 'place', 'stay', 'last_write'])
    .executeTakeFirst();
  if (!row)
    throw new Refusal(
      'The name {name} is taken, or is too like one that is. If that hero is yours, use their hero code. If not, choose another name.',
      { name: claim.name },
    );
  // Throwing undoes the raise.
  if (resuming && !isCreated && row.ticket !== ticket) throw new Superseded();
  const playState = parsePlayState(row.stay);
  if (resuming && playState?.closingReason !== undefined && playState.epoch === row.epoch - 1)
    throw new RoomClosed(unpackText(playState.closingReason));
  // The hero has moved on since this seat was given. The next try is led to where they are.
  if (claim.kindRoomKey !== undefined && claim.kindRoomKey !== playState?.kindRoom?.key)
    throw new Unavailable();
  await transaction
    .updateTable('heroes')
    .set({
      ticket,
      last_write: null,
      playing_on: claim.roomId ?? null,
      ...(claim.roomCode && { last_room_code: claim.roomCode }),
      seen_ms: Date.now(),
      address_hash: (claim.ownsAddress && addressHash) || null,
      uncounted_hops: claim.uncountedHops ?? 0,
    })
    .where('id', '=', row.id)
    .execute();
  if (kicked)
    await transaction
      .deleteFrom('hero_sanctions')
      .where('hero_id', '=', row.id)
      .where('kind', '=', 'kick')
      .execute();
  // The earlier claim's process may be cut off, and still have to learn whether its last write landed.
  if (row.last_write) await writeReceipt(transaction, row, row.last_write);
  await dropOldReceipts(transaction, row);

  return {
    id: row.id,
    epoch: row.epoch,
    keyHash,
    addressHash,
    name: row.name,
    guest: row.is_guest ? (await readGuests(transaction, [row.id])).get(row.id) : undefined,
    mute,
    revision,
    body: JSON.parse(row.body) as Body,
    place: parsePlace(row.place),
    playState,
    items: await readItems(transaction, row.id),
    values: await readValues(transaction, row.id),
  };
}

/** Whether `tidewake admin code` has replaced this key. */
export async function isRetiredKey(transaction: Transaction, keyHash: string): Promise<boolean> {
  const retired = transaction.selectFrom('hero_retired_keys').selectAll().where('key_hash', '=', keyHash);
  return (await retired.executeTakeFirst()) !== undefined;
}

/** False if the name is taken, or if another process has made this hero meanwhile. The unique indexes decide both. */
async function createHero(transaction: Transaction, claim: Claim): Promise<boolean> {
  const id = newHeroId();
  for (const name of isAccount(claim.keyHash) ? namesForAccount(claim.name) : [claim.name]) {
    if (!(await insertHero(transaction, claim, { id, name, folded_name: foldName(name) }))) continue;
    if (await reserveName(transaction, id, name)) {
      await writeItems(transaction, id, claim.starterItems);
      await announceTakenName(transaction, name);
      return true;
    }
    await transaction.deleteFrom('heroes').where('id', '=', id).execute();
  }
  return false;
}

/** False if another process has made this hero meanwhile. */
async function createGuest(transaction: Transaction, claim: Claim): Promise<boolean> {
  const id = newHeroId();
  // Folded names are in capitals, so none is like this.
  const row = { id, name: claim.name, folded_name: `guest:${id}`, is_guest: 1 } as const;
  if (!(await insertHero(transaction, claim, row))) return false;
  await writeGuestName(transaction, id, claim.name);
  await writeItems(transaction, id, claim.starterItems);
  return true;
}

async function insertHero(
  transaction: Transaction,
  { keyHash, body }: Claim,
  row: { id: string; name: string; folded_name: string; is_guest?: 1 },
): Promise<boolean> {
  const inserted = await transaction
    .insertInto('heroes')
    .values({ ...row, key_hash: keyHash, body: JSON.stringify(body), epoch: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return inserted !== undefined;
}
