import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on the PATH or in one of `otherFolders`. */
export function findProgram(names: readonly string[], otherFolders: readonly string[] = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
