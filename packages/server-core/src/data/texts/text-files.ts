import { existsSync, readdirSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { languageTag } from '@tidewake/schema/internal';
import { parseDataFile, readUtf8, showPath, type DataFile } from '../data-file.ts';
import { isSection } from '../overlay.ts';
import { StartupError } from '../../startup-error.ts';

export const SETTINGS_FILE = 'languages.json';
export const BLANK_FILE = '{\n}\n';
const MOST_FILE_BYTES = 2_000_000;

export const textsFolder = (dataFolder: string): string => join(dataFolder, 'texts');

/** The paths of all that is in a data folder's `texts`, less what editors and systems leave there. */
export function listTextFiles(dataFolder: string): string[] {
  const folder = textsFolder(dataFolder);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && /\.json($|\.txt$)/i.test(name))
    .toSorted()
    .map((name) => join(folder, name));
}

/** `old`, `es-backup` and `jp` have the shape of a language's tag, so the language must also have a name. */
export function knownLanguage(code: string): string | undefined {
  const tag = languageTag(code);
  return tag && new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(tag) && tag;
}

export const languageOfFile = (name: string): string | undefined =>
  knownLanguage(name.replace(/\.json$/i, ''));

/** Throws a StartupError that names the file. A blank file reads as an empty object. */
export async function readTextFile(path: string): Promise<DataFile & { value: Record<string, unknown> }> {
  // A file that cannot be looked at cannot be read either, and the read says why.
  const size = await stat(path).then(
    (file) => file.size,
    () => 0,
  );
  if (size > MOST_FILE_BYTES)
    throw new StartupError(`${showPath(path)} is larger than ${MOST_FILE_BYTES / 1e6} MB.`);
  const saved = await readUtf8(path);
  const { text, value } = parseDataFile(path, saved.trim() === '' ? BLANK_FILE : saved);
  if (!isSection(value)) throw new StartupError(`${showPath(path)} must hold one object, in { }.`);
  return { path, text, value };
}
