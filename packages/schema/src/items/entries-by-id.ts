import { z } from 'zod';
import { MOST_ENTRIES } from '../bounds.ts';

const hasId = z.object({ id: z.string() });

/** A list with unique ids, whose errors name the entry by id: a position in a long file is hard to find. */
export function entriesById<Entry extends { id: string }>(kind: string, entry: z.ZodType<Entry>) {
  return z
    .array(z.unknown())
    .max(MOST_ENTRIES)
    .transform((inputs, context) => {
      const entries: Entry[] = [];
      const seen = new Set<string>();
      inputs.forEach((input, index) => {
        const id = hasId.safeParse(input).data?.id;
        const name = id === undefined ? `${kind} number ${index + 1}` : `${kind} "${id}"`;
        const report = (path: PropertyKey[], message: string) =>
          context.addIssue({ code: 'custom', path: [index, ...path], message: `${name}: ${message}` });

        const result = entry.safeParse(input);
        if (result.success) entries.push(result.data);
        else for (const issue of result.error.issues) report(issue.path, issue.message);

        if (id === undefined) return;
        if (seen.has(id)) report(['id'], 'an earlier entry has the same id');
        seen.add(id);
      });
      return entries;
    });
}
