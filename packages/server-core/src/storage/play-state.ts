import { z } from 'zod';
import { savedPlace } from './places.ts';
import type { Transaction } from './tables.ts';

const fields = z.record(z.string(), z.unknown());

const kindRoom = z.object({
  kind: z.string(),
  key: z.string(),
  /** The main room that the hero came from, and where they stood in it. */
  home: z.object({ code: z.string(), isPrivate: z.boolean() }),
  entrance: savedPlace.omit({ health: true }),
});

const arrival = z.object({
  /** Of the main room that the hero is going to, if it is one. */
  code: z.string().optional(),
  snapReason: z.string().optional(),
  /** They step aside if another hero stands there. */
  isAtSpawn: z.boolean(),
});

/** The room of a kind that a hero is in, or is going to. */
export type KindRoom = z.infer<typeof kindRoom>;
/** The end of a trip: the hero has left one room, and is saved at their place in the next. */
export type Arrival = z.infer<typeof arrival>;

const playState = z.object({
  /** Of the claim under which it was recorded. */
  epoch: z.int(),
  /** Whether the hero was out of the room by then, with no other connection taking them over. */
  ended: z.boolean(),
  /** A join before this time, by the wall clock, carries on the hero's session. Left out, the session is over. */
  resumeByMs: z.number().optional(),
  motion: fields,
  vitals: fields,
  /** Each feature's child schema on `Hero` and on `Own`, by its name. */
  hero: fields.default({}),
  own: fields.default({}),
  /** What systems keep with `realm.keep`, by name. */
  kept: fields,
  kindRoom: kindRoom.optional(),
  arrival: arrival.optional(),
  /** Why a feature closed the hero's room, packed, for a client whose link was down at the time. */
  closingReason: z.string().optional(),
});

/** All that a hero in play has besides their stored rows, as JSON, so that another room or process can carry on. */
export type PlayState = z.infer<typeof playState>;

/** Whether a join now carries on the hero's session. */
export const isResumable = ({ resumeByMs = 0 }: PlayState): boolean => Date.now() < resumeByMs;

export async function readPlayState(
  transaction: Transaction,
  keyHash: string,
): Promise<PlayState | undefined> {
  const row = await transaction
    .selectFrom('heroes')
    .select('stay')
    .where('key_hash', '=', keyHash)
    .executeTakeFirst();
  return row && parsePlayState(row.stay);
}

export function parsePlayState(json: string | null): PlayState | undefined {
  return json === null ? undefined : playState.safeParse(JSON.parse(json)).data;
}
