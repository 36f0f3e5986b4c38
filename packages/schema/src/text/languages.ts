import type { Catalog } from './translator.ts';

/** Takes `?languages=es-MX,en`, and answers with a `TextBundle`. */
export const TEXTS_PATH = 'data/texts.json';
/** The built page's own copy, for when its server does not answer: `index.json` has the `Languages`, and `es.json` a `TextBundle`. */
export const BUILT_TEXTS_FOLDER = 'texts';

export interface Languages {
  /** Those that a player may choose. */
  offered: string[];
  /** For a browser that asks for none of them. */
  default: string;
}

/** What a page needs to speak one language. */
export interface TextBundle {
  languages: Languages;
  /** The chosen language's, and then those that it falls back on. */
  catalogs: Catalog[];
  /** From a server under `--dev`, which says when it has texts of another revision. */
  devRevision?: string;
}

/** More than anyone reads, and a bound on the work for one request. */
const MOST_WANTED = 20;
const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

const likely = (language: string): Intl.Locale => new Intl.Locale(language).maximize();

// Firefox has no Intl.Locale.getTextInfo.
export const directionOf = (language: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT_SCRIPTS.includes(likely(language).script ?? '') ? 'rtl' : 'ltr';

/** The standard spelling of a language's code, such as `pt-BR` for `pt_br`. Undefined if it is not one. */
export function languageTag(code: string): string | undefined {
  if (!/^[a-z]{2,3}([-_]|$)/i.test(code)) return undefined;
  try {
    return new Intl.Locale(code.replaceAll('_', '-')).baseName;
  } catch {
    return undefined;
  }
}

/** Those of `languages` that a reader of `wanted` can read, the nearest first: es-MX, es, es-AR. `zh-TW` is not `zh`. */
export function relativesOf(wanted: string, languages: readonly string[]): string[] {
  const { language, script, region } = likely(wanted);
  const distance = (other: string): number => {
    const stated = new Intl.Locale(other).region;
    if (other === wanted) return 0;
    if (!stated) return 2;
    return stated === new Intl.Locale(wanted).region ? 1 : stated === region ? 3 : 4;
  };
  return languages
    .filter((other) => likely(other).language === language && likely(other).script === script)
    .toSorted((a, b) => distance(a) - distance(b));
}

/** @param wanted a browser's languages, the best first. They may be anything. */
export function chooseLanguage(wanted: readonly string[], languages: Languages): string {
  for (const tag of wanted.slice(0, MOST_WANTED).map(languageTag)) {
    const [nearest] = tag ? relativesOf(tag, languages.offered) : [];
    if (nearest) return nearest;
  }
  return languages.default;
}
