import { z } from 'zod';

const fields = z.record(z.string(), z.unknown());

const stay = z.object({
  /** Of the claim under which it was recorded. */
  epoch: z.int(),
  /** Whether the hero was off the island by then, with no other connection taking them over. */
  ended: z.boolean(),
  motion: fields,
  vitals: fields,
  /** Each feature's child schema on `Hero` and on `Own`, by its name. */
  hero: fields.default({}),
  own: fields.default({}),
  /** What systems keep with `realm.keep`, by name. */
  kept: fields,
});

/** All that a hero in play has besides their stored rows, as JSON, so that another island or process can carry on. */
export type Stay = z.infer<typeof stay>;

export function parseStay(json: string | null): Stay | undefined {
  return json === null ? undefined : stay.safeParse(JSON.parse(json)).data;
}
