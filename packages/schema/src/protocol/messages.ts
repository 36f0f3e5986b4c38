import { z } from 'zod';
import { SLOTS } from '../gear/index.ts';

/** A message's name, and the schema that its receiver parses it with. */
export interface Message<Payload extends z.ZodType = z.ZodType> {
  readonly type: string;
  readonly payload: Payload;
}

export function defineMessage<Payload extends z.ZodType>(type: string, payload: Payload): Message<Payload> {
  return { type, payload };
}

export const itemUid = z.string().min(1).max(64);
const slot = z.enum(SLOTS);

// Requests: a client asks, and the server answers with nothing or with a refusal.
export const equipRequest = defineMessage('equip', z.object({ uid: itemUid, slot: slot.optional() }));
export const unequipRequest = defineMessage('unequip', z.object({ slot }));
/** Moves something worn, such as a ring, to another of its slots. */
export const moveWornRequest = defineMessage('moveWorn', z.object({ from: slot, to: slot }));
export const commandRequest = defineMessage('command', z.object({ line: z.string().max(200) }));

// Events: the server tells a client.
export const noticeEvent = defineMessage('notice', z.object({ text: z.string() }));

/** The most events that the server keeps for a player who has not confirmed them. */
export const MOST_UNREAD_MAIL = 16;
const mailId = z.string().max(64);

/** Carries an event for one player. The server keeps it until a `mailRequest` confirms it. */
export const mailEvent = defineMessage(
  'mail',
  z.object({ id: mailId, type: z.string(), payload: z.unknown() }),
);
/** With `resend`, the server then sends again all that is still unconfirmed. */
export const mailRequest = defineMessage(
  'mailRead',
  z.object({ ids: z.array(mailId).max(MOST_UNREAD_MAIL), resend: z.boolean() }),
);

export const ENGINE_MESSAGES: readonly Message[] = [
  equipRequest,
  unequipRequest,
  moveWornRequest,
  commandRequest,
  noticeEvent,
  mailEvent,
  mailRequest,
];
