import { readFile } from 'node:fs/promises';
import { isAbsolute, relative } from 'node:path';
import JSON5 from 'json5';
import { StartupError } from '../startup-error.ts';

export interface DataFile {
  path: string;
  text: string;
  value: unknown;
}

/** A path as short as it can be while a terminal can still open it. */
export function showPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near === '' || near.startsWith('..') || isAbsolute(near) ? path : near;
}

export function parseDataFile(path: string, text: string): DataFile {
  try {
    return { path, text, value: JSON5.parse(text) };
  } catch (error) {
    const { lineNumber, columnNumber, message } = error as SyntaxError & Record<string, number>;
    const cause = message.replace(/^JSON5: | at \d+:\d+$/g, '');
    throw new StartupError(`${showPath(path)}:${lineNumber}:${columnNumber}: syntax error: ${cause}`);
  }
}

/** Throws a StartupError that names the file. */
export async function readUtf8(path: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause =
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? 'is not UTF-8 text. Save it again with the encoding UTF-8'
        : `cannot be read (${code})`;
    throw new StartupError(`${showPath(path)} ${cause}.`);
  }
}

export async function readDataFile(path: string): Promise<DataFile> {
  return parseDataFile(path, await readUtf8(path));
}
