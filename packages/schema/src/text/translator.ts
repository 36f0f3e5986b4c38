import { directionOf } from './languages.ts';
import type { English, Text, TextValue } from './text.ts';

/** A sentence in some language, or one for each of that language's plural categories. */
export type Translation = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>;

/** The translations into one language, each with its key. */
export interface Catalog {
  language: string;
  entries: [key: string, translation: Translation][];
}

/** Splitting at this leaves the name of a placeholder at each odd index. */
export const PLACEHOLDER = /\{(\w+)\}/;

export const keyOf = (english: English): string => (typeof english === 'string' ? english : english.other);

/** Puts texts into words. Each is taken from the first catalog that has it, or else from the source. */
export class Translator {
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  private readonly catalogs: {
    language: string;
    plurals: Intl.PluralRules;
    entries: Map<string, Translation>;
  }[];
  private readonly englishPlurals = new Intl.PluralRules('en');
  private readonly numbers: Intl.NumberFormat;

  constructor(catalogs: readonly Catalog[] = []) {
    this.language = catalogs[0]?.language ?? 'en';
    this.direction = directionOf(this.language);
    this.numbers = new Intl.NumberFormat([this.language, 'en']);
    this.catalogs = catalogs.map(({ language, entries }) => ({
      language,
      plurals: new Intl.PluralRules([language, 'en']),
      entries: new Map(entries),
    }));
  }

  say(text: Text): string {
    return this.parts(text, {}).join('');
  }

  /** The sentence in pieces, with each of `inserts` at its placeholder. A placeholder with no value stays as written. */
  parts<Insert>(text: Text, inserts: Readonly<Record<string, Insert>>): (string | Insert)[] {
    const { values = {} } = text;
    const pieces = this.wording(text)
      .split(PLACEHOLDER)
      .map((piece, index) => {
        if (index % 2 === 0) return piece;
        if (Object.hasOwn(inserts, piece)) return inserts[piece]!;
        return Object.hasOwn(values, piece) ? this.write(values[piece]!) : `{${piece}}`;
      });
    // Left to the page's direction, an English "1 here" among Arabic would read "here 1".
    const isOutOfPlace = this.direction === 'rtl' && text.english !== '' && !this.isTranslated(text);
    return isOutOfPlace ? ['\u2068', ...pieces, '\u2069'] : pieces;
  }

  private isTranslated({ english }: Text): boolean {
    return this.catalogs.some(({ language, entries }) => language !== 'en' && entries.has(keyOf(english)));
  }

  private wording({ english, values }: Text): string {
    const key = keyOf(english);
    const catalog = this.catalogs.find(({ entries }) => entries.has(key));
    const found: Translation = catalog?.entries.get(key) ?? english;
    if (typeof found === 'string') return found;
    const plurals = catalog?.plurals ?? this.englishPlurals;
    return found[plurals.select(Number(values?.count))] ?? found.other ?? key;
  }

  private write(value: TextValue): string {
    if (typeof value === 'number') return this.numbers.format(value);
    if (typeof value === 'object' && value?.english !== undefined) return this.say(value);
    // The marks keep a name in another script from reordering the sentence around it.
    return this.direction === 'rtl' ? `\u2068${value as string}\u2069` : `${value as string}`;
  }
}

let source: Translator | undefined;

/** A text as the source words it, for logs and for clients with no page. */
export const inEnglish = (text: Text): string => (source ??= new Translator()).say(text);
