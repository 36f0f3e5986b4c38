import { z } from 'zod';
import { heroBody } from '../gear/index.ts';

export const ROOM_NAME = 'island';
export const MAX_PLAYERS = 200;
const MAX_NAME_LENGTH = 20;

/** Why a server turns a client away for good, as the code with which it closes the socket. */
export const CLOSE_CODES = { refused: 4422, takeover: 4409, outdated: 4426, unknown: 4412 } as const;
export type CloseReason = keyof typeof CLOSE_CODES;

/** The same, as the HTTP status of a join that is turned away before there is a socket. */
export const joinStatusOf = (reason: CloseReason): number => CLOSE_CODES[reason] - 4000;

const graphemes = new Intl.Segmenter();
const HIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\u2060\ufeff]/u;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Room for twenty of the longest emoji, but not for a tower of accents. */
const MAX_NAME_CODE_UNITS = MAX_NAME_LENGTH * 16;

export const heroName = z
  .string({ error: 'A hero needs a name.' })
  .trim()
  .normalize()
  .refine((name) => VISIBLE.test(name), 'A hero needs a name.')
  .refine(
    (name) => name.length <= MAX_NAME_CODE_UNITS && [...graphemes.segment(name)].length <= MAX_NAME_LENGTH,
    `A name has ${MAX_NAME_LENGTH} characters at most.`,
  )
  .refine((name) => !HIDDEN.test(name), 'A name cannot hold control or direction characters.');

export const heroKey = z.string({ error: "A hero's key has 16 to 128 characters." }).min(16).max(128);

export const joinOptions = z.object({
  protocol: z.int(),
  /** The versions of the features that the client has brought. It need bring none. */
  features: z.record(z.string(), z.int()),
  /** The `revision` of the data that the client predicts on. */
  revision: z.string().max(128),
  name: heroName,
  key: heroKey,
  body: heroBody.optional(),
  /** False turns away a key that has no hero, instead of creating one. */
  create: z.boolean().optional(),
  /** Names one connection through all its rejoins, so that it cannot take a hero back from a newer one. */
  ticket: z.string().min(16).max(64),
  resuming: z.boolean(),
});

export type JoinOptions = z.infer<typeof joinOptions>;
