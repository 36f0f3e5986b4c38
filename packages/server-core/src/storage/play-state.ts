import { z } from 'zod';

const fields = z.record(z.string(), z.unknown());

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
});

/** All that a hero in play has besides their stored rows, as JSON, so that another room or process can carry on. */
export type PlayState = z.infer<typeof playState>;

export function parsePlayState(json: string | null): PlayState | undefined {
  return json === null ? undefined : playState.safeParse(JSON.parse(json)).data;
}
