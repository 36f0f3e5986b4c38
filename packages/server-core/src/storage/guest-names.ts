import { Refusal } from '@tidewake/schema';
import { lookalikeKeys, namesForGuest } from '../names/index.ts';
import { findLookalikes } from './names.ts';
import type { Database, Transaction } from './tables.ts';

/** A guest may rename this many times at once, and gets one rename back in each `RENAME_EVERY_MS`. */
const RENAMES_AT_ONCE = 3;
const RENAME_EVERY_MS = 60_000;

export interface Guest {
  /** As they chose it. */
  readonly name: string;
  /** The unique names that come near theirs, and that they must not pass for. */
  readonly takenNames: readonly string[];
}

/** Those of these heroes who are guests, by id. */
export async function readGuests(db: Database, ids: readonly string[]): Promise<Map<string, Guest>> {
  const guests = new Map<string, { name: string; takenNames: string[] }>();
  if (ids.length === 0) return guests;
  const rows = await db
    .selectFrom('heroes as guest')
    .leftJoin('guest_name_keys', 'guest_name_keys.hero_id', 'guest.id')
    .leftJoin('hero_name_keys', 'hero_name_keys.name_key', 'guest_name_keys.name_key')
    .leftJoin('heroes as holder', 'holder.id', 'hero_name_keys.hero_id')
    .select(['guest.id', 'guest.name', 'holder.name as taken'])
    .distinct()
    .where('guest.id', 'in', ids)
    .where('guest.is_guest', '=', 1)
    .orderBy('taken')
    .execute();
  for (const { id, name, taken } of rows) {
    if (!guests.has(id)) guests.set(id, { name, takenNames: [] });
    if (taken !== null) guests.get(id)!.takenNames.push(taken);
  }
  return guests;
}

/** The guests who may be shown under a name like this one. Compare the names to be sure. */
export function findGuestsNear(db: Database, name: string) {
  const near = db
    .selectFrom('guest_name_keys')
    .select('hero_id')
    .where('name_key', 'in', lookalikeKeys(name));
  return db.selectFrom('heroes').selectAll().where('id', 'in', near).orderBy('seen_ms', 'desc').execute();
}

export async function writeGuestName(transaction: Transaction, id: string, name: string): Promise<void> {
  const keys = new Set(namesForGuest({ id, name }).flatMap(lookalikeKeys));
  await transaction.updateTable('heroes').set({ name }).where('id', '=', id).execute();
  await transaction.deleteFrom('guest_name_keys').where('hero_id', '=', id).execute();
  await transaction
    .insertInto('guest_name_keys')
    .values(Array.from(keys, (key) => ({ name_key: key, hero_id: id })))
    .execute();
}

/** Has every room read its guests again, if a new unique name may be one that a guest is playing under. */
export async function announceTakenName(transaction: Transaction, name: string): Promise<void> {
  const near = transaction
    .selectFrom('guest_name_keys')
    .select('hero_id')
    .where('name_key', 'in', lookalikeKeys(name));
  await transaction
    .updateTable('tidewake_moderation')
    .set((column) => ({ revision: column('revision', '+', 1) }))
    .where(({ exists }) => exists(near))
    .execute();
}

/** A guest's own rename. The count of renames is stored, so that joining again does not reset it. */
export async function renameGuest(transaction: Transaction, id: string, name: string): Promise<Guest> {
  if ((await findLookalikes(transaction, name)).length > 0)
    throw new Refusal('The name {name} is taken, or is too like one that is.', { name });

  const nowMs = Date.now();
  const { renames_ms } = await transaction
    .selectFrom('heroes')
    .select('renames_ms')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const owedMs = Math.max(0, renames_ms - nowMs) + RENAME_EVERY_MS;
  const waitMs = owedMs - RENAMES_AT_ONCE * RENAME_EVERY_MS;
  if (waitMs > 0) {
    throw new Refusal('You are changing your name too often. Try again in {seconds} s.', {
      seconds: Math.ceil(waitMs / 1000),
    });
  }
  await transaction
    .updateTable('heroes')
    .set({ renames_ms: nowMs + owedMs })
    .where('id', '=', id)
    .execute();
  await writeGuestName(transaction, id, name);
  return (await readGuests(transaction, [id])).get(id)!;
}
