import { z } from 'zod';
import { heroBody } from '../gear/body.ts';
import { heroName } from './hero-name.ts';

export const ROOM_NAME = 'island';
export const MAX_PLAYERS = 200;

/** Why a server turns a client away for good, as the code with which it closes the socket. */
export const CLOSE_CODES = {
  refused: 4422,
  takeover: 4409,
  outdated: 4426,
  unknown: 4412,
  removed: 4423,
  // No proxy answers with these as statuses, as one does with 404 while the server restarts.
  'no-room': 4470,
  full: 4471,
  denied: 4472,
  closed: 4473,
} as const;
export type CloseReason = keyof typeof CLOSE_CODES;

/** The same, as the HTTP status of a join that is turned away before there is a socket. */
export const joinStatusOf = (reason: CloseReason): number => CLOSE_CODES[reason] - 4000;

/** Colyseus's seat reservation, and what the player may know of the room. A room of a kind has no code. */
export interface Seat {
  name: string;
  sessionId: string;
  roomId: string;
  processId?: string;
  publicAddress?: string;
  roomCode: string | undefined;
  isPrivate: boolean;
}

export const heroKey = z.string({ error: "A hero's key has 16 to 128 characters." }).min(16).max(128);

export const joinOptions = z.object({
  protocol: z.int(),
  /** The versions of the features that the client has brought. It need bring none. */
  features: z.record(z.string(), z.int()),
  /** The `revision` of the data that the client predicts on. */
  revision: z.string().max(128),
  /** Both are needed, unless the game's sign-in finds an account. */
  name: heroName.optional(),
  key: heroKey.optional(),
  body: heroBody.optional(),
  /** A new hero is a guest, whose name need not be unique. */
  guest: z.boolean().optional(),
  /** False turns away a key that has no hero, instead of creating one. */
  create: z.boolean().optional(),
  /** "new" for a private room, or a room's code. Left out, it is quick play. */
  room: z.string().max(64).optional(),
  /** Names one connection through all its rejoins, so that it cannot take a hero back from a newer one. */
  ticket: z.string().min(16).max(64),
  resuming: z.boolean(),
  /** The player is about to log out of another connection, and so is not led back to its room of a kind. */
  afresh: z.boolean().optional(),
});

export type JoinOptions = z.infer<typeof joinOptions>;
