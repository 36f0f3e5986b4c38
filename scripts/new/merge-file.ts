import { format, resolveConfig } from 'prettier';
import { mergeLines } from './git.ts';

export const isBinary = (content?: Buffer): boolean => content?.includes(0) ?? false;

// As Latin-1, text of any encoding comes back byte for byte.
const withLineEnds = (content: Buffer, end: string): Buffer =>
  Buffer.from(content.toString('latin1').replaceAll(/\r?\n/g, end), 'latin1');

const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

/** The byte order mark that a file starts with, or no bytes. */
const markOf = (content: Buffer): Buffer =>
  content.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : Buffer.of();

/** Text as Tidewake saves it: with LF line ends, and no byte order mark. */
const normalized = (content: Buffer): Buffer => withLineEnds(content.subarray(markOf(content).length), '\n');

const linesOf = (content: Buffer): string[] => content.toString('latin1').split(/\r?\n/);

/** Formats Tidewake's text as Prettier would format this file of the project. */
async function inProjectStyle(file: string, content: Buffer): Promise<Buffer> {
  try {
    const options = await resolveConfig(file, { editorconfig: true });
    return Buffer.from(await format(content.toString(), { ...options, filepath: file, endOfLine: 'lf' }));
  } catch {
    // Prettier does not know this kind of file, or lacks a plugin that the project names.
    return content;
  }
}

/** A file that is new to the project, in the project's style if it has chosen one. */
export async function asNewFile(file: string, content: Buffer): Promise<Buffer> {
  const hasStyle = !isBinary(content) && (await resolveConfig(file).catch(() => null));
  return hasStyle ? inProjectStyle(file, content) : content;
}

/** Whether the user changed more than the line ends, the byte order mark and the formatting. */
export async function isEdited(file: string, base: Buffer, mine: Buffer): Promise<boolean> {
  if (mine.equals(base)) return false;
  if (isBinary(base) || isBinary(mine)) return true;
  const text = normalized(mine);
  return !text.equals(base) && !text.equals(await inProjectStyle(file, base));
}

/** Merges text three ways. The result has the user's line ends, byte order mark and formatting, and none counts as an edit. */
export async function mergeText(file: string, base: Buffer, mine: Buffer, theirs: Buffer) {
  const text = normalized(mine);
  const myLines = new Set(linesOf(text));
  const linesLost = (from: Buffer) => linesOf(from).filter((line) => !myLines.has(line)).length;
  const formatted = await inProjectStyle(file, base);
  const [from, to] =
    linesLost(formatted) < linesLost(base) ? [formatted, await inProjectStyle(file, theirs)] : [base, theirs];
  const { content, clean } = mergeLines(from, text, to);
  const lines = mine.includes('\r\n') ? withLineEnds(content, '\r\n') : content;
  return { content: Buffer.concat([markOf(mine), lines]), clean };
}
