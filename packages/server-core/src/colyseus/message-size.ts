import { Protocol, getMessageBytes } from '@colyseus/core';

/** A client with over 1 MB waiting may be dropped, so an event for many stays within that. One for a single player risks only them. */
const MOST_BYTES = { many: 1024 * 1024, one: 4 * 1024 * 1024 };

/** Throws if an event cannot be encoded or is too large, whether or not anyone is there to hear it. */
export function checkSendable(type: string, payload: unknown, to: 'one' | 'many' = 'many'): void {
  const { length } = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
  if (length > MOST_BYTES[to])
    throw new RangeError(`The event "${type}" has ${length} bytes, and the most is ${MOST_BYTES[to]}`);
}
