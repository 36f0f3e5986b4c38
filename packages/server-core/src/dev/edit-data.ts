import { randomUUID } from 'node:crypto';
import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { JSONPath } from 'jsonc-parser';
import { z } from 'zod';
import {
  isSection,
  loadData,
  parseDataFile,
  readFromFolder,
  showPath,
  type DataFile,
  type DataFileName,
  type DataOptions,
} from '../data/index.ts';
import { StartupError } from '../startup-error.ts';
import { setValue } from './set-value.ts';

export interface Change {
  path: JSONPath;
  value: unknown;
}

/** The values in `after` that differ from those in `before`. A key that has gone changes to undefined. */
function changesBetween(before: unknown, after: unknown, path: JSONPath = []): Change[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isSection(before) || !isSection(after)) return [{ path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before[key], after[key], [...path, key]),
  );
}

/** Changes only those values, so the file keeps its comments and layout. */
export function edit({ text }: DataFile, changes: readonly Change[]): string {
  return changes.reduce((edited, change) => setValue(edited, change.path, change.value), text);
}

/** A built-in file that is saved into another folder leaves its JSON Schema behind, and must point back to it. */
function relinkSchema({ path }: DataFile, folder: string): Change[] {
  if (relative(folder, dirname(path)) === '') return [];
  const schema = relative(folder, path.replace(/json$/, 'schema.json'));
  return [{ path: ['$schema'], value: schema.split(sep).map(encodeURIComponent).join('/') }];
}

/** Checks the edited file with all the other data, then swaps it in whole, so no reader sees half of it. */
export async function save(
  options: DataOptions,
  folder: string,
  name: DataFileName,
  text: string,
): Promise<void> {
  const path = join(folder, name);
  await loadData(options, { [name]: parseDataFile(path, text) });
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, text, { flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw new StartupError(`${showPath(path)} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** Writes what differs from the settings in use, so an untouched environment override stays out of the file. */
export async function saveCamera(options: DataOptions, camera: unknown): Promise<void> {
  const { folder, data } = await loadData(options);
  const file = await readFromFolder(folder, 'camera.json', options.project.builtInData);
  const changes = changesBetween(data.camera, camera);
  await save(options, folder, 'camera.json', edit(file, [...changes, ...relinkSchema(file, folder)]));
}

const itemsAsWritten = z.object({
  items: z.array(z.object({ id: z.string(), model: z.unknown().optional() })),
});

export async function saveItemModel(options: DataOptions, id: string, model: unknown): Promise<void> {
  const { folder } = await loadData(options);
  const file = await readFromFolder(folder, 'items.json', options.project.builtInData);
  const { items } = itemsAsWritten.parse(file.value);
  const index = items.findIndex((item) => item.id === id);
  if (index < 0) throw new StartupError(`${showPath(file.path)} has no item "${id}".`);
  const changes = changesBetween(items[index]?.model, model, ['items', index, 'model']);
  await save(options, folder, 'items.json', edit(file, [...changes, ...relinkSchema(file, folder)]));
}
