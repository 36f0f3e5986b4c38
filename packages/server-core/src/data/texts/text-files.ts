import { existsSync, readdirSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { languageTag } from '@tidewake/schema/internal';
import { parseDataFile, readUtf8, showPath, type DataFile } from '../data-file.ts';
import { isSection } from '../overlay.ts';
import { StartupError } from '../../startup-error.ts';

export const SETTINGS_FILE = 'languages.json';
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

/** `old.json` and `es-backup.json` have the shape of a language's tag, so the language must also have a name. */
export function languageOfFile(name: string): string | undefined {
  const tag = languageTag(name.replace(/\.json$/i, ''));
  return tag && new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(tag) && tag;
}

/** Throws a StartupError that names the file. */
export async function readTextFile(path: string): Promise<DataFile & { value: Record<string, unknown> }> {
  // A file that cannot be looked at cannot be read either, and the read says why.
  const size = await stat(path).then(
    (file) => file.size,
    () => 0,
  );
  if (size > MOST_FILE_BYTES)
    throw new StartupError(`${showPath(path)} is larger than ${MOST_FILE_BYTES / 1e6} MB.`);
  const text = await readUtf8(path);
  const { value } = parseDataFile(path, text.trim() === '' ? '{}' : text);
  if (!isSection(value)) throw new StartupError(`${showPath(path)} must hold one object, in { }.`);
  return { path, text, value };
}
