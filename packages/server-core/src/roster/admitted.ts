import { ServerError } from '@colyseus/core';
import { Refusal } from '@tidewake/schema';
import { joinStatusOf, packText, type Body } from '@tidewake/schema/internal';
import { Barred, RoomClosed, Superseded, Unavailable, type Claim } from '../storage/index.ts';

const SERVICE_UNAVAILABLE = 503;

/** A player who has been given a seat. It may pass through Redis, and holds no key, token or address in the clear. */
export interface Admitted extends Omit<Claim, 'body' | 'starterItems' | 'roomId' | 'kindRoomKey'> {
  body: Body | undefined;
  /** Undefined for a hero who has never played. */
  heroId?: string | undefined;
  /** For a client that falls back on quick play after a drop, the code of the room that it could not get into. */
  lostRoomCode?: string | undefined;
  /** As in `JoinOptions`. */
  afresh?: boolean | undefined;
}

/** A refusal with the status that tells a client whether to try again. */
export function joinErrorFor(error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const message = packText(error.text);
  if (error instanceof Unavailable) return new ServerError(SERVICE_UNAVAILABLE, message);
  if (error instanceof RoomClosed) return new ServerError(joinStatusOf('closed'), message);
  if (error instanceof Superseded) return new ServerError(joinStatusOf('takeover'), message);
  return new ServerError(joinStatusOf(error instanceof Barred ? 'removed' : 'refused'), message);
}
