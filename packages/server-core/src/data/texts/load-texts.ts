import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import {
  chooseLanguage,
  languageTag,
  relativesOf,
  type Languages,
  type TextBundle,
  type Translation,
} from '@tidewake/schema/internal';
import { z } from 'zod';
import { showPath, type DataFile } from '../data-file.ts';
import { check, refuseRepeatedKeys } from '../problems.ts';
import { StartupError } from '../../startup-error.ts';
import { checkEntry, isBlank, pluralForms } from './check-entry.ts';
import { SETTINGS_FILE, languageOfFile, listTextFiles, readTextFile } from './text-files.ts';

/** A game's translations and rewordings. */
export interface GameTexts {
  languages: Languages;
  /** The entries that can be used, by language and then by key. */
  entries: ReadonlyMap<string, ReadonlyMap<string, Translation>>;
  /** Changes with the languages or any entry. */
  revision: string;
  /** What was left out, and why. */
  problems: readonly string[];
}

const language = z.string().transform((code, context) => {
  const tag = languageTag(code);
  if (!tag) context.addIssue(`"${code}" is not a language's code, such as "es" or "pt-BR"`);
  return tag ?? z.NEVER;
});
const settingsFormat = z.strictObject({
  default: language.optional(),
  offered: z.array(language).min(1).optional(),
});
type Settings = z.infer<typeof settingsFormat>;

/** Reads `texts` in each data folder, and lays each over those before it. Nothing that a file holds makes it reject. */
export async function loadTexts(dataFolders: readonly string[]): Promise<GameTexts> {
  const entries = new Map<string, Map<string, Translation>>([['en', new Map()]]);
  const problems: string[] = [];
  let settings: Settings = {};

  async function add(path: string): Promise<void> {
    if (basename(path).toLowerCase() === SETTINGS_FILE) {
      settings = { ...settings, ...check(await readTextFile(path), settingsFormat) };
      return;
    }
    const tag = languageOfFile(basename(path));
    if (!tag)
      throw new StartupError(`${showPath(path)} is not named for a language, as es.json or pt-BR.json are.`);
    const file = await readTextFile(path);
    entries.set(tag, new Map([...(entries.get(tag) ?? []), ...soundEntries(file, tag, problems)]));
    refuseRepeatedKeys(file);
  }

  for (const path of [...new Set(dataFolders)].flatMap(listTextFiles)) {
    await add(path).catch((error: unknown) => {
      // A file that nests deeply enough overflows the stack of the parser that places keys.
      problems.push(
        error instanceof StartupError
          ? error.message
          : `${showPath(path)} cannot be checked: ${String(error)}`,
      );
    });
  }
  const languages = settleLanguages(settings, [...entries.keys()], problems);
  const content = JSON.stringify([languages, Array.from(entries, ([tag, each]) => [tag, [...each]])]);
  return { languages, entries, revision: createHash('sha256').update(content).digest('hex'), problems };
}

function soundEntries(
  file: DataFile & { value: object },
  tag: string,
  problems: string[],
): [string, Translation][] {
  const forms = pluralForms(tag);
  return Object.entries(file.value).flatMap(([key, entry]): [string, Translation][] => {
    // A blank is a text that waits for its translator, which `check` lists with those that are missing.
    if (isBlank(entry)) return [];
    const checked = checkEntry(key, entry, forms);
    if ('translation' in checked) return [[key, checked.translation]];
    problems.push(`${showPath(file.path)}: ${JSON.stringify(key)} ${checked.problem}, so it is not used.`);
    return [];
  });
}

function settleLanguages(settings: Settings, known: readonly string[], problems: string[]): Languages {
  const hasFile = (tag: string): boolean => {
    if (!known.includes(tag))
      problems.push(`texts/${SETTINGS_FILE} names "${tag}", which has no file that can be read.`);
    return known.includes(tag);
  };
  const listed = settings.offered?.filter(hasFile) ?? [];
  const offered = listed.length > 0 ? listed : known;
  const fallback = settings.default && hasFile(settings.default) ? settings.default : offered[0]!;
  return { default: fallback, offered: [...new Set([fallback, ...offered])] };
}

/** A language, and then the more general one that fills its gaps: `es` for `es-MX`. */
export function lineageOf({ entries }: GameTexts, tag: string): string[] {
  return relativesOf(tag, [...entries.keys()]).filter(
    (other) => other === tag || !new Intl.Locale(other).region,
  );
}

/** @param wanted a browser's languages, the best first */
export function bundleFor(texts: GameTexts, wanted: readonly string[]): TextBundle {
  const { languages, entries } = texts;
  const order = new Set([...lineageOf(texts, chooseLanguage(wanted, languages)), 'en']);
  const seen = new Set<string>();
  const catalogs = Array.from(order, (tag) => ({
    language: tag,
    entries: [...entries.get(tag)!].filter(([key]) => !seen.has(key) && seen.add(key)),
  }));
  return { languages, catalogs };
}
