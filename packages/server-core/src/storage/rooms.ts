import type { Transaction } from './tables.ts';

/** What a room is, whether or not it is open. */
export interface RoomRecord {
  /** A main room's key is its code. That of a room of a kind is any text that is not a code. */
  key: string;
  /** Undefined for a main room. */
  kind: string | undefined;
  isPrivate: boolean;
}

/** Colyseus's ids of an open room. */
export interface RoomHost {
  roomId: string;
  processId: string;
}

export interface StoredRoom extends RoomRecord {
  /** Undefined once the room has said that it closed. A crash leaves it set. */
  host: RoomHost | undefined;
  seenMs: number;
}

export async function readRoom(transaction: Transaction, key: string): Promise<StoredRoom | undefined> {
  const row = await transaction
    .selectFrom('tidewake_rooms')
    .selectAll()
    .where('room_key', '=', key)
    .executeTakeFirst();
  if (!row) return undefined;
  const { kind, is_private, room_id: roomId, process_id: processId, seen_ms: seenMs } = row;
  const host = roomId && processId ? { roomId, processId } : undefined;
  return { key, kind: kind ?? undefined, isPrivate: is_private === 1, host, seenMs };
}

/** False if there is a room with this key. */
export async function insertRoom(
  transaction: Transaction,
  { key, kind, isPrivate }: RoomRecord,
  host?: RoomHost,
): Promise<boolean> {
  const inserted = await transaction
    .insertInto('tidewake_rooms')
    .values({ room_key: key, kind: kind ?? null, is_private: isPrivate ? 1 : 0, ...columnsOf(host) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('room_key')
    .executeTakeFirst();
  return inserted !== undefined;
}

/** False if the row has changed since it was read: another process has opened the room, or its host has shown life. */
export async function replaceHost(
  transaction: Transaction,
  stored: StoredRoom,
  host: RoomHost,
): Promise<boolean> {
  const replaced = await transaction
    .updateTable('tidewake_rooms')
    .set(columnsOf(host))
    .where('room_key', '=', stored.key)
    .where('room_id', stored.host ? '=' : 'is', stored.host?.roomId ?? null)
    .where('seen_ms', '=', stored.seenMs)
    .returning('room_key')
    .executeTakeFirst();
  return replaced !== undefined;
}

/** Notes that these rooms are open. Returns the ids of those that the process still has. */
export async function markRoomsSeen(
  transaction: Transaction,
  keys: string[],
  processId: string,
): Promise<Set<string | null>> {
  const rows = await transaction
    .updateTable('tidewake_rooms')
    .set({ seen_ms: Date.now() })
    .where('room_key', 'in', keys)
    .where('process_id', '=', processId)
    .returning('room_id')
    .execute();
  return new Set(rows.map(({ room_id }) => room_id));
}

export async function markRoomClosed(transaction: Transaction, key: string, roomId: string): Promise<void> {
  await transaction
    .updateTable('tidewake_rooms')
    .set(columnsOf(undefined))
    .where('room_key', '=', key)
    .where('room_id', '=', roomId)
    .execute();
}

/** Undefined if the key has no hero yet. */
export function readJoiningHero(transaction: Transaction, keyHash: string) {
  return transaction
    .selectFrom('heroes')
    .select(['id', 'name', 'last_room_code as lastRoomCode'])
    .where('key_hash', '=', keyHash)
    .executeTakeFirst();
}

const columnsOf = (host: RoomHost | undefined) => ({
  room_id: host?.roomId ?? null,
  process_id: host?.processId ?? null,
  seen_ms: Date.now(),
});
