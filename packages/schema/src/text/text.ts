import { z } from 'zod';

/** A sentence as the source writes it. The two forms of a plural are chosen between by the value `count`. */
export type English = string | { readonly one: string; readonly other: string };

/** What fills a placeholder. A string is shown as it is. A number is written in the player's way. */
export type TextValue = string | number | Text;

/** What goes into a text's placeholders, by name. A string is shown as it is, so players' text belongs here. */
export type TextValues = Readonly<Record<string, TextValue>>;

/** Something to say to a player. It is plain data, which is translated where it is shown. Make one with `text`. */
export interface Text {
  /** The sentence, which is also its key in the files of `assets/data/texts`. A plural's key is its `other` form. */
  readonly english: English;
  /** What fills each `{placeholder}`. */
  readonly values?: TextValues | undefined;
}

/**
 * Marks a sentence for translation. Pass the English as a literal, so that `tidewake check` finds it.
 *
 * @example
 * text('Going home costs {price} coins.', { price });
 * text({ one: '{count} coin', other: '{count} coins' }, { count });
 */
export function text(english: English | Text, values?: TextValues): Text {
  if (typeof english === 'string' || !('english' in english))
    return values ? { english, values } : { english };
  return values ? { english: english.english, values: { ...english.values, ...values } } : english;
}

/** Returns its argument, marked for `tidewake check` to find. It is for places that take only a string, such as a zod message. */
export const translatable = (english: string): string => english;

/** A zod schema for a `Text` in a message. */
export const textSchema: z.ZodType<Text, Text> = z.object({
  english: z.union([z.string(), z.object({ one: z.string(), other: z.string() })]),
  get values() {
    const value = z.union([z.string(), z.number(), textSchema]);
    return z.record(z.string(), value).optional();
  },
});
