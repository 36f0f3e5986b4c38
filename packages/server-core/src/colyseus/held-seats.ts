import type { Client, Room } from '@colyseus/core';

/**
 * Guards against a flapping link. A client that drops again while it is resuming counts as one that never joined, so
 * its seat is not held. Each resume also changes the seat's token, which such a client may never have heard.
 */
export function holdSeatsWhileResuming(room: Room): void {
  const allowReconnection = room.allowReconnection.bind(room);
  const resumedWith = new WeakMap<Client, string>();

  room.allowReconnection = (client, seconds) => {
    const earlierToken = resumedWith.get(client);
    // The library takes this queue away once the client has answered its greeting.
    const greeted = client as Client & { _enqueuedMessages?: unknown };
    if (earlierToken && greeted._enqueuedMessages) {
      delete greeted._enqueuedMessages;
      client.reconnectionToken = earlierToken;
    }

    const token = client.reconnectionToken;
    const held = allowReconnection(client, seconds);
    held.then(
      (resumed) => resumedWith.set(resumed, token),
      () => {},
    );
    return held;
  };
}
