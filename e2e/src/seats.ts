import type { Connection } from '@tidewake/netcode';
import { MAX_PLAYERS, ROOM_NAME, type JoinOptions } from '@tidewake/schema/internal';
import { joinOptionsFor, type Identity } from '@tidewake/tools/internal/testing';

/** The first half of a join. The seat is held for some seconds, whether or not a socket follows. */
export function reserveSeat(url: string, options: JoinOptions, room: string): Promise<Response> {
  return fetch(`${url}/matchmake/joinOrCreate/${ROOM_NAME}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...options, room }),
  });
}

/** Reserves every free seat in a player's room, so that the next join opens another. */
export async function fillRoom(url: string, resident: Connection, identity: Identity): Promise<void> {
  const options = joinOptionsFor(resident, identity);
  await Promise.all(Array.from({ length: MAX_PLAYERS }, () => reserveSeat(url, options, resident.roomCode)));
}
