import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { mapIds } from '@tidewake/schema';
import { placementEdits, rulesOfMap, type PlacementEdit } from '@tidewake/schema/internal';
import type { JSONPath } from 'jsonc-parser';
import { z } from 'zod';
import {
  isSection,
  loadData,
  parseDataFile,
  pathOfMap,
  readFromFolder,
  valueAt,
  type DataOptions,
} from '../data/index.ts';
import { StartupError } from '../startup-error.ts';
import { edit, save, type Change } from './edit-data.ts';

const OUTDATED = 'The data files have changed since this page loaded them. Reload it, and your changes stay.';

const typeOf = (entry: unknown) => (isSection(entry) ? entry.type : undefined);
const withoutNulls = (entry: object) =>
  Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== null));

/** A map's first spawn would become its home, and all that is laid out from home would move. */
const newEntry = (values: Record<string, unknown>) =>
  withoutNulls(values.type === 'spawn' ? { ...values, home: values.home ?? false } : values);

/**
 * Moves, adds and removes props and markers of one map in `world.json`.
 * @param revision of the data that the edits were made to. In any other, an index may mean another entry
 */
export async function savePlacements(
  options: DataOptions,
  mapId: string,
  body: unknown,
  revision?: unknown,
): Promise<void> {
  const { data: edits, error } = placementEdits.safeParse(body);
  if (!edits) throw new StartupError(z.prettifyError(error));
  const { folder, data } = await loadData(options);
  if (revision !== undefined && revision !== data.revision) throw new StartupError(OUTDATED);
  if (!mapIds(data.world).includes(mapId)) throw new StartupError(`There is no map "${mapId}".`);
  // A data folder's own file holds only what differs from the built-in one.
  const path = join(folder, 'world.json');
  const file = existsSync(path)
    ? await readFromFolder(folder, 'world.json', folder)
    : parseDataFile(path, '{}\n');

  const changes = (['props', 'markers'] as const).flatMap((list): Change[] => {
    const own = edits.filter((each) => each.list === list);
    if (own.length === 0) return [];
    const listPath = [...pathOfMap(mapId), list];
    const loaded = rulesOfMap(data.world, mapId)[list];
    const written = valueAt(file.value, listPath);
    if (Array.isArray(written)) return changesToList(listPath, written, loaded, own);
    return [{ path: listPath, value: loaded }, ...changesToList(listPath, loaded, loaded, own)];
  });
  await save(options, folder, 'world.json', edit(file, changes));
}

function changesToList(
  path: JSONPath,
  written: readonly unknown[],
  loaded: readonly unknown[],
  edits: readonly PlacementEdit[],
): Change[] {
  // The file may also hold markers of a feature that is absent, which were not loaded.
  const types = new Set(loaded.map(typeOf));
  const writtenIndices = written.flatMap((entry, index) => (types.has(typeOf(entry)) ? index : []));
  const changes: Change[] = [];
  const removed = new Set<number>();
  let added = 0;

  for (const { index, values } of edits.toSorted((a, b) => a.index - b.index)) {
    const at = writtenIndices[index];
    if (at === undefined) {
      if (!values || index !== loaded.length + added) throw new StartupError(OUTDATED);
      changes.push({ path: [...path, written.length + added++], value: newEntry(values) });
    } else if (!values) removed.add(at);
    else {
      for (const [key, value] of Object.entries(values))
        changes.push({ path: [...path, at, key], value: value ?? undefined });
    }
  }
  const removals = [...removed].toReversed().map((at) => ({ path: [...path, at], value: undefined }));
  return [...changes, ...removals];
}
