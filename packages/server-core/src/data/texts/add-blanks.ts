import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { English } from '@tidewake/schema';
import type { GameData } from '@tidewake/schema/internal';
import { showPath } from '../data-file.ts';
import { syntaxTree } from '../syntax-tree.ts';
import { StartupError } from '../../startup-error.ts';
import { pluralForms } from './check-entry.ts';
import { listTextsOfGame } from './game-texts.ts';
import type { GameTexts } from './load-texts.ts';
import { lackedBy } from './report.ts';
import {
  BLANK_FILE,
  knownLanguage,
  languageOfFile,
  listTextFiles,
  readTextFile,
  textsFolder,
} from './text-files.ts';

/** `tidewake texts`: adds a blank entry for each text that a language lacks to the top of its file, and keeps the rest as it is. */
export async function addBlanks(
  code: string,
  listFile: string,
  { data, texts, folder }: { data: GameData; texts: GameTexts; folder: string },
): Promise<string> {
  if (!code) throw new StartupError('Name a language by its code, as in: tidewake texts pt-BR');
  const language = knownLanguage(code);
  if (!language) {
    throw new StartupError(
      `"${code}" is not a language's code, such as es or pt-BR. A country's code may differ: Japanese is ja, not jp.`,
    );
  }
  const game = await listTextsOfGame(listFile, data);
  if (!game) throw new StartupError("The game's texts are listed when it is built. Run: npm run build");

  const found = listTextFiles(folder).find((path) => languageOfFile(basename(path)) === language);
  const path = found ?? join(textsFolder(folder), `${language}.json`);
  const { text, value } = found ? await readTextFile(found) : { text: BLANK_FILE, value: {} };
  const keys = lackedBy(texts, language, game).filter((key) => !Object.hasOwn(value, key));
  if (keys.length === 0) return `There is no text to add to ${showPath(path)}.`;

  const plural = `{ ${Array.from(pluralForms(language).keys(), (form) => `"${form}": ""`).join(', ')} }`;
  const blankFor = (english: English) => (typeof english === 'string' ? '""' : plural);
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const blanks = keys
    .map((key) => `${newline}  ${JSON.stringify(key)}: ${blankFor(game.shown.get(key)!)}`)
    .join();

  const afterBrace = syntaxTree(text).offset + 1;
  const comma = Object.keys(value).length > 0 ? ',' : '';
  await mkdir(textsFolder(folder), { recursive: true });
  await writeFile(path, text.slice(0, afterBrace) + blanks + comma + text.slice(afterBrace));
  return `Added ${keys.length} to fill in at the top of ${showPath(path)}.`;
}
