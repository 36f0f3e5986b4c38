import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { findPath, resolveDataPath } from '@tidewake/schema/internal';
import { ArtError, listFound } from './problem.ts';

const MB = 1024 * 1024;
const MAX_FILE_BYTES = 128 * MB;

export interface FileInside {
  /** From the data folder, joined by `/`, and spelled as on disk. */
  file: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/**
 * Reads a file of the data folder, and nothing outside it, whether by `..`, an absolute path or a link.
 * @param subject what the ArtError calls the file
 */
export async function readInside(dataDir: string, path: string, subject = 'it'): Promise<FileInside> {
  const steps = resolveDataPath(path)?.split('/');
  if (!steps) throw new ArtError(`${subject} is outside the data folder`);
  try {
    const root = await realpath(dataDir);
    const found: string[] = [];
    let real = root;
    for (const step of steps) {
      const names = (await readdir(real)).sort();
      const name = findPath(names, step);
      if (name === undefined) {
        const folder = found.length > 0 ? `the folder ${found.join('/')}` : 'the data folder';
        const visible = names.filter((each) => !each.startsWith('.'));
        throw new ArtError(
          `${subject} is missing: ${folder} has no "${step}". ${listFound('files', visible)}`,
        );
      }
      found.push(name);
      real = await realpath(join(real, name));
      if (leaves(root, real)) {
        throw new ArtError(
          `${subject} is outside the data folder, since ${found.join('/')} is a link. Copy the file in`,
        );
      }
    }

    const stats = await stat(real);
    if (!stats.isFile()) throw new ArtError(`${subject} is not a file`);
    if (stats.size > MAX_FILE_BYTES) {
      const size = Math.ceil(stats.size / MB);
      throw new ArtError(`${subject} is ${size} MB, and the limit is ${MAX_FILE_BYTES / MB} MB`);
    }
    const bytes = await readFile(real);
    if (bytes.length === 0) throw new ArtError(`${subject} is empty`);
    if (bytes.toString('latin1', 0, 23) === 'version https://git-lfs') {
      throw new ArtError(`${subject} is only a Git LFS pointer. Run "git lfs pull"`);
    }
    return { file: found.join('/'), bytes: new Uint8Array(bytes) };
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw code ? new ArtError(`${subject} cannot be read (${code})`, { cause }) : cause;
  }
}

function leaves(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] === '..' || isAbsolute(way);
}
