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
  private readonly catalogs: { plurals: Intl.PluralRules; entries: Map<string, Translation> }[];
  private readonly englishPlurals = new Intl.PluralRules('en');
  private readonly numbers: Intl.NumberFormat;

  /** Dates are in the device's time zone unless one is given. */
  constructor(
    catalogs: readonly Catalog[] = [],
    private readonly timeZone?: string,
  ) {
    this.language = catalogs[0]?.language ?? 'en';
    this.numbers = new Intl.NumberFormat(this.language);
    this.catalogs = catalogs.map(({ language, entries }) => ({
      plurals: new Intl.PluralRules(language),
      entries: new Map(entries),
    }));
  }

  say(text: Text): string {
    return this.parts(text, {}).join('');
  }

  /** The sentence in pieces, with each of `inserts` at its placeholder. A placeholder with no value stays as written. */
  parts<Insert>(text: Text, inserts: Readonly<Record<string, Insert>>): (string | Insert)[] {
    const { values = {} } = text;
    return this.wording(text)
      .split(PLACEHOLDER)
      .map((piece, index) => {
        if (index % 2 === 0) return piece;
        if (Object.hasOwn(inserts, piece)) return inserts[piece]!;
        return Object.hasOwn(values, piece) ? this.write(values[piece]!) : `{${piece}}`;
      });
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
    // A feature in plain JavaScript may pass anything.
    if (typeof value !== 'object' || value === null) return String(value);
    if ('english' in value) return this.say(value);
    const style = { dateStyle: 'medium', timeStyle: 'long', timeZone: this.timeZone } as const;
    return new Date(value.dateMs).toLocaleString(this.language, style);
  }
}

let source: Translator | undefined;

/** A text as the source words it, for logs and for clients with no page. */
export const inEnglish = (text: Text): string => (source ??= new Translator([], 'UTC')).say(text);
