import { z } from 'zod';
import { SLOTS } from '../gear/slots.ts';
import { textSchema, translatable } from '../text/text.ts';

/** A request from a client or an event from the server. Make one with `defineMessage`. */
export interface Message<Payload extends z.ZodType = z.ZodType, Reply extends z.ZodType = z.ZodType> {
  /** Its name, which no other message of the game may have. */
  readonly type: string;
  /** The schema that its receiver parses it with. */
  readonly payload: Payload;
  /** The schema of what the server sends back, for a request that has a reply. */
  readonly reply?: Reply | undefined;
}

/**
 * Declares a request or an event. List it in the feature's `messages`.
 *
 * With `reply`, `connection.request` resolves with what the handler in `realm.answer` returns. The server parses that
 * value with the schema, and sends the result. It must be plain data, of 1 MB at most.
 *
 * @example
 * const roll = defineMessage('roll', z.object({ sides: z.int().min(2) }), z.object({ value: z.int() }));
 */
export function defineMessage<Payload extends z.ZodType, Reply extends z.ZodType = z.ZodVoid>(
  type: string,
  payload: Payload,
  reply?: Reply,
): Message<Payload, NoInfer<Reply>> {
  return { type, payload, reply };
}

/** A zod schema for the `uid` of an owned item, in a request. */
export const itemUid = z.string().min(1).max(64);
const slot = z.enum(SLOTS);

// Requests: a client asks, and the server confirms or refuses.
export const equipRequest = defineMessage('equip', z.object({ uid: itemUid, slot: slot.optional() }));
export const unequipRequest = defineMessage('unequip', z.object({ slot }));
/** Moves something worn, such as a ring, to another of its slots. */
export const moveWornRequest = defineMessage('moveWorn', z.object({ from: slot, to: slot }));
export const commandRequest = defineMessage('command', z.object({ line: z.string().max(200) }));
export const renameRequest = defineMessage('renameGuest', z.object({ name: z.string().max(1000) }));
/** The reply has no name if the hero is not a guest. */
export const guestNameRequest = defineMessage(
  'guestName',
  z.object({}),
  z.object({ name: z.string().optional() }),
);

// Events: the server tells a client.
/** `text` is in English. `source` is what a page translates, if that is more than a string. */
export const noticeEvent = defineMessage(
  'notice',
  z.object({ text: z.string(), source: textSchema.optional() }),
);

/** Carries the packed text that explains the close which follows it. */
export const closingReasonEvent = defineMessage('closingReason', z.string());

/** A client says so on each new socket, once it could follow a `departureEvent`. */
export const listeningRequest = defineMessage('travelListening', z.object({}));
/** The hero has left for another room, so later patches of this one do not hold them. */
export const departureEvent = defineMessage('travelDeparture', z.object({}));
/** Follows a `departureEvent`, with the seat that is reserved for the hero. */
export const seatEvent = defineMessage('travelSeat', z.looseObject({}));
/** The refusal of a request that came after its hero had gone, and so has not run. */
export const HAS_LEFT = translatable('You have left the room.');

/** The most events that the server keeps for a player who has not confirmed them. */
export const MOST_UNREAD_MAIL = 16;
const mailId = z.string().max(64);

/** Carries an event for one player. The server keeps it until a `mailRequest` confirms it. */
export const mailEvent = defineMessage(
  'mail',
  // Saved as JSON, an event with no payload has no such key.
  z.object({ id: mailId, type: z.string(), payload: z.unknown().optional() }),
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
  renameRequest,
  guestNameRequest,
  noticeEvent,
  closingReasonEvent,
  listeningRequest,
  departureEvent,
  seatEvent,
  mailEvent,
  mailRequest,
];
