import type { TextsOfGame } from './game-texts.ts';
import { lineageOf, type GameTexts } from './load-texts.ts';

export interface LanguageReport {
  /** How many texts the game can show. */
  total: number;
  /** The keys that have no entry which can be used. */
  lacks: string[];
  /** The keys of entries that match no text. */
  unused: string[];
}

export function lackedBy(texts: GameTexts, language: string, { shown }: TextsOfGame): string[] {
  const catalogs = lineageOf(texts, language).map((tag) => texts.entries.get(tag)!);
  return [...shown.keys()].filter((key) => !catalogs.some((entries) => entries.has(key)));
}

const isEnglish = (language: string): boolean => new Intl.Locale(language).language === 'en';

export function reportLanguages(texts: GameTexts, game: TextsOfGame): Record<string, LanguageReport> {
  return Object.fromEntries(
    Array.from(texts.entries, ([language, entries]) => [
      language,
      {
        total: game.shown.size,
        lacks: isEnglish(language) ? [] : lackedBy(texts, language, game),
        unused: [...entries.keys()].filter((key) => !game.known.has(key)),
      },
    ]),
  );
}

export function describeLanguage([language, { total, lacks, unused }]: [string, LanguageReport]): string[] {
  const listed = (heading: string, keys: string[]) =>
    keys.length > 0
      ? [`Language "${language}" ${heading}:`, ...keys.map((key) => `  ${JSON.stringify(key)}`)]
      : [];
  return [
    ...(lacks.length === 0 && !isEnglish(language) ? [`Language "${language}" has all ${total} texts`] : []),
    ...listed(
      `lacks ${lacks.length} of ${total} texts, which "tidewake texts ${language}" adds to its file`,
      lacks,
    ),
    ...listed('has entries that match no text', unused),
  ];
}
