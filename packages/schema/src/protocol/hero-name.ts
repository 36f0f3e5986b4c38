import { z } from 'zod';

export const MAX_NAME_LENGTH = 20;

const segmenter = new Intl.Segmenter();
const HIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\u2060\ufeff]/u;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** The longest emoji has 15. */
const MAX_CHARACTER_CODE_UNITS = 16;
/** Tibetan, which stacks the most, needs five. */
const PILE_OF_MARKS = /[\p{Mn}\p{Me}]{6}/u;

/** What a reader would count as characters: a letter with its accents, or a whole emoji. */
export const charactersOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Any name that a hero may have. Stored heroes, hero codes and browsers hold these, so it must never get stricter. */
export const heroName = z
  .string({ error: 'A hero needs a name.' })
  .trim()
  .normalize()
  .refine((name) => VISIBLE.test(name), 'A hero needs a name.')
  .refine(
    (name) =>
      name.length <= MAX_NAME_LENGTH * MAX_CHARACTER_CODE_UNITS &&
      charactersOf(name).length <= MAX_NAME_LENGTH,
    `A name has ${MAX_NAME_LENGTH} characters at most.`,
  )
  .refine((name) => !HIDDEN.test(name), 'A name cannot hold control or direction characters.');

/** A name that a hero may be given from now on. */
export const newHeroName = heroName.refine(
  (name) =>
    charactersOf(name).every((character) => character.length <= MAX_CHARACTER_CODE_UNITS) &&
    !PILE_OF_MARKS.test(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '')),
  'A name cannot pile so many marks on one letter.',
);
