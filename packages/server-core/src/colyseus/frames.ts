import type { Client, Room } from '@colyseus/core';
import { unbundleFrames } from '@tidewake/schema/internal';

type Decode = (client: Client, frame: Buffer) => void;

/**
 * Puts `intercept` between a room's sockets and its decoder, for which Colyseus has no hook. The last one added runs
 * first. Returns what it is to pass frames on to.
 */
export function interceptFrames(room: Room, intercept: Decode): Decode {
  const next = (room['_onMessage'] as Decode).bind(room);
  room['_onMessage'] = intercept;
  return next;
}

/** Lets a client send several inputs as one WebSocket message. */
export function acceptBundles(room: Room): void {
  const decode = interceptFrames(room, (client, message) => {
    for (const frame of unbundleFrames(message)) decode(client, frame);
  });
}
