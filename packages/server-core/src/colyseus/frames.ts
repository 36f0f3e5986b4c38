import { Protocol, ProtocolModifier, type Client, type Room } from '@colyseus/core';

export type Decode = (client: Client, frame: Buffer) => void;

/**
 * Puts `intercept` between a room's sockets and its decoder, for which Colyseus has no hook. The last one added runs
 * first. Returns what it is to pass frames on to, at once or later.
 */
export function interceptFrames(room: Room, intercept: Decode): Decode {
  const next = (room['_onMessage'] as Decode).bind(room);
  room['_onMessage'] = intercept;
  return next;
}

export const isInputFrame = (frame: Uint8Array): boolean =>
  ((frame[0] ?? 0) & ~ProtocolModifier.TIMED) === Protocol.ROOM_INPUT_RELIABLE;
