import type { Client, Room } from '@colyseus/core';

/** Puts `pass` between a room's sockets and its decoder, for which Colyseus has no hook. The last one added runs first. */
export function interceptFrames(
  room: Room,
  pass: (frame: Buffer, client: Client) => readonly Buffer[],
): void {
  const decode = room['_onMessage'] as (client: Client, frame: Buffer) => void;
  room['_onMessage'] = (client: Client, message: Buffer): void => {
    for (const frame of pass(message, client)) decode.call(room, client, frame);
  };
}
