import { z } from 'zod';
import { translatable } from '../text/text.ts';

export const MAX_NAME_LENGTH = 20;

const segmenter = new Intl.Segmenter();
const HIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\u2060\ufeff]/u;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Spaces of every width, and the letters and symbols that draw nothing: Braille's, music's and hieroglyphs' blanks among them. */
const BLANKS = /[\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u303f\ufffc\u{1d159}\u{13441}\u{13442}]/gu;
/** Fonts draw what they like for a private or unassigned character, and often nothing. */
const LEGIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** The longest emoji has 15. */
const MAX_CHARACTER_CODE_UNITS = 16;
/** Tibetan, which stacks the most, needs five. */
const PILE_OF_MARKS = /[\p{Mn}\p{Me}]{6}/u;

const NO_NAME = translatable('A hero needs a name.');

/** What a reader would count as characters: a letter with its accents, or a whole emoji. */
export const charactersOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** A name without its spaces and its other characters that draw nothing. */
export const withoutBlanks = (name: string): string => name.replace(BLANKS, '');

/** Any name that a hero may have. Stored heroes, hero codes and browsers hold these, so it must never get stricter. */
export const heroName = z
  .string({ error: NO_NAME })
  .trim()
  .normalize()
  .refine((name) => VISIBLE.test(name), NO_NAME)
  .refine(
    (name) =>
      name.length <= MAX_NAME_LENGTH * MAX_CHARACTER_CODE_UNITS &&
      charactersOf(name).length <= MAX_NAME_LENGTH,
    translatable('A name has 20 characters at most.'),
  )
  .refine((name) => !HIDDEN.test(name), translatable('A name cannot hold control or direction characters.'));

/** A name that a hero may be given from now on. */
export const newHeroName = heroName
  .refine(
    (name) => LEGIBLE.test(withoutBlanks(name)),
    translatable('A name needs a letter, a digit or a sign that shows.'),
  )
  .refine(
    (name) =>
      charactersOf(name).every((character) => character.length <= MAX_CHARACTER_CODE_UNITS) &&
      !PILE_OF_MARKS.test(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '')),
    translatable('A name cannot pile so many marks on one letter.'),
  );
