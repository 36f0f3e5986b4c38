import { Protocol, getMessageBytes } from '@colyseus/core';

/** A client with over 1 MB waiting may be dropped, so a message stays within that. An event for a single player risks only them. */
const MOST_BYTES = { many: 1024 * 1024, one: 4 * 1024 * 1024, reply: 1024 * 1024 };

/** Throws if an event or a reply cannot be encoded or is too large, whether or not anyone is there to hear it. */
export function checkSendable(type: string, payload: unknown, kind: keyof typeof MOST_BYTES = 'many'): void {
  const { length } = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
  if (length <= MOST_BYTES[kind]) return;
  const what = kind === 'reply' ? 'The reply to' : 'The event';
  throw new RangeError(`${what} "${type}" has ${length} bytes, and the most is ${MOST_BYTES[kind]}`);
}
