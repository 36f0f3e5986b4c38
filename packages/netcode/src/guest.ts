import { guestNameRequest, renameRequest } from '@tidewake/schema/internal';
import type { Connection } from './connection.ts';

/** For a new guest's name. */
export const guestNumber = (): string => String(1000 + Math.floor(Math.random() * 9000));

/** The name that your guest chose, without the number that may tell them apart. Undefined if your hero is not a guest. */
export async function readGuestName(connection: Pick<Connection, 'request'>): Promise<string | undefined> {
  return (await connection.request(guestNameRequest, {})).name;
}

/**
 * Renames your guest, for everyone in the room. Rejects with a `Refusal` if the name is taken or not allowed, if they
 * are muted or rename too often, or if your hero is not a guest.
 */
export function renameGuest(connection: Pick<Connection, 'request'>, name: string): Promise<void> {
  return connection.request(renameRequest, { name });
}
