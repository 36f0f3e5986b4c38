import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerOptions } from '../cli/index.ts';
import type { Project } from '../parts/project.ts';
import { StartupError } from '../startup-error.ts';
import { readDataFile, showPath, type DataFile } from './data-file.ts';
import { refuseRepeatedKeys } from './problems.ts';

export const DATA_FILE_NAMES = ['camera.json', 'items.json', 'world.json'] as const;
export type DataFileName = (typeof DATA_FILE_NAMES)[number];

/** Where models and heightmaps are looked up, and where saves go. */
export function dataFolder({ data, project }: Pick<ServerOptions, 'data'> & { project: Project }): string {
  if (data === undefined) return project.builtInData;
  if (!existsSync(data)) throw new StartupError(`--data: there is no folder ${data}`);
  if (!statSync(data).isDirectory()) {
    throw new StartupError(`--data: ${showPath(data)} is a file. Name the folder that holds it.`);
  }
  return data;
}

/** Reads the folder's own file of that name, or else the built-in one. */
export async function readFromFolder(folder: string, name: DataFileName, builtIn: string): Promise<DataFile> {
  const own = join(folder, name);
  const file = await readDataFile(existsSync(own) ? own : join(builtIn, name));
  refuseRepeatedKeys(file);
  return file;
}
