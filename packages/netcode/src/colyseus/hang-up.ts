import type { Room } from '@colyseus/sdk';

/** Closes the socket without waiting for a server that may never answer. */
export function hangUp(room: Room): void {
  room.removeAllListeners();
  room.connection.events.onmessage = undefined;
  room.connection.close();
}
