import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
  mkdtempSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { isFileManagerLitter } from './command.ts';

/** Contents by path. A path starts at the project's root, and has forward slashes on every system. */
export type Files = Map<string, Buffer>;

/** Where an upgrade keeps its own files. Git and Docker ignore `.tidewake`. */
export const UPGRADE_FOLDER = '.tidewake/upgrade';

export const sameContent = (a?: Buffer, b?: Buffer): boolean => (a && b ? a.equals(b) : a === b);

export const readIfThere = (root: string, path: string): Buffer | undefined =>
  existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined;

/** Reads these files, and everything in these folders. */
export function readFiles(root: string, paths: readonly string[]): Files {
  const read = (path: string): [string, Buffer][] =>
    statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path))
          .filter((name) => name !== 'node_modules' && !isFileManagerLitter(name))
          .toSorted()
          .flatMap((name) => read(posix.join(path, name)))
      : [[path, readFileSync(join(root, path))]];
  return new Map(paths.flatMap(read));
}

export function writeFiles(root: string, files: Iterable<readonly [string, Buffer]>): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** Writes a file in one step, so that a kill never leaves half of it. With no content, removes it, and any folder that this empties. */
export function replaceFile(project: string, path: string, content: Buffer | undefined): void {
  const file = join(project, path);
  if (!content) {
    rmSync(file, { force: true });
    for (let folder = dirname(file); isEmptyFolder(folder); folder = dirname(folder)) rmdirSync(folder);
    return;
  }
  const draft = join(project, UPGRADE_FOLDER, 'draft');
  writeFiles(dirname(draft), [['draft', content]]);
  if (existsSync(file)) chmodSync(draft, statSync(file).mode);
  mkdirSync(dirname(file), { recursive: true });
  renameSync(draft, existsSync(file) ? realpathSync(file) : file);
}

const isEmptyFolder = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length === 0;

export function inTemporaryFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'tidewake-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gzipped JSON, in which `Files` are `{ "$files": { path: content } }` with one character for each byte. */
export const toArchive = (value: object): Buffer =>
  gzipSync(
    JSON.stringify(value, (_, each: unknown) =>
      each instanceof Map
        ? {
            $files: Object.fromEntries(
              [...(each as Files)].map(([path, bytes]) => [path, bytes.toString('latin1')]),
            ),
          }
        : each,
    ),
  );

export function readArchive<Value>(project: string, path: string): Value | undefined {
  const archive = readIfThere(project, path);
  if (!archive) return undefined;
  try {
    return JSON.parse(gunzipSync(archive).toString(), (_, each?: { $files?: Record<string, string> }) =>
      each?.$files
        ? new Map(Object.entries(each.$files).map(([name, text]) => [name, Buffer.from(text, 'latin1')]))
        : each,
    ) as Value;
  } catch (error) {
    throw new Error(
      `${join(project, path)} is damaged (${(error as Error).message}). Restore it from a backup.`,
    );
  }
}
