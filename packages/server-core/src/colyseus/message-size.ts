import { Protocol, getMessageBytes } from '@colyseus/core';

/** Far below what would make a client drop its connection. */
const MOST_BYTES = 1024 * 1024;

/** Throws if an event cannot be encoded or is too large, whether or not anyone is there to hear it. */
export function checkSendable(type: string, payload: unknown): void {
  const { length } = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
  if (length > MOST_BYTES)
    throw new RangeError(`The event "${type}" has ${length} bytes, and the most is ${MOST_BYTES}`);
}
