import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { findPath, resolveDataPath } from '@tidewake/schema/internal';

/** Where models are looked up. A data folder inherits the built-in maps, and so needs the built-in files that they name. */
export class ModelFolders {
  constructor(
    readonly data: string,
    readonly builtIn = data,
  ) {}

  /** The data folder, unless only the built-in one has the file. */
  async folderOf(file: string): Promise<string> {
    return !(await has(this.data, file)) && (await has(this.builtIn, file)) ? this.builtIn : this.data;
  }
}

async function has(folder: string, file: string): Promise<boolean> {
  let path = folder;
  for (const step of resolveDataPath(file)?.split('/') ?? ['']) {
    const name = findPath(await readdir(path).catch(() => []), step);
    if (name === undefined) return false;
    path = join(path, name);
  }
  return true;
}
