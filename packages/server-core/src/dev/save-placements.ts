import { placementEdits, rulesOfMap, mapIds } from '@tidewake/schema';
import { join } from 'node:path';
import { existsSync } from 'node:fs';
import { z } from 'zod';
import {
  isSection,
  loadData,
  parseDataFile,
  pathOfMap,
  readFromFolder,
  type DataOptions,
} from '../data/index.ts';
import { StartupError } from '../startup-error.ts';
import { edit, save, type Change } from './edit-data.ts';

/** Moves props and markers of one map in `world.json`, and adds markers. */
export async function savePlacements(options: DataOptions, mapId: string, body: unknown): Promise<void> {
  const { data: edits, error } = placementEdits.safeParse(body);
  if (!edits) throw new StartupError(z.prettifyError(error));
  const { folder, data } = await loadData(options);
  if (!mapIds(data.world).includes(mapId)) throw new StartupError(`There is no map "${mapId}".`);
  // A data folder's own file holds only what differs from the built-in one.
  const path = join(folder, 'world.json');
  const file = existsSync(path)
    ? await readFromFolder(folder, 'world.json', folder)
    : parseDataFile(path, '{}\n');
  const rules = rulesOfMap(data.world, mapId);
  const mapPath = pathOfMap(mapId);
  const written = mapPath.reduce((value, key) => (isSection(value) ? value[key] : undefined), file.value);

  const changes = (['props', 'markers'] as const).flatMap((list): Change[] => {
    const own = edits.filter((each) => each.list === list).toSorted((a, b) => a.index - b.index);
    if (own.length === 0) return [];
    const entries: object[] = [...rules[list]];
    const isInherited = !isSection(written) || !written[list];
    const each = own.flatMap(({ index, values }): Change[] => {
      const isNew = index >= entries.length;
      if (index > entries.length)
        throw new StartupError('world.json has changed since this page loaded it. Reload the page.');
      entries[index] = { ...entries[index], ...values };
      if (isNew) return [{ path: [...mapPath, list, index], value: values }];
      return Object.entries(values).map(([key, value]) => ({ path: [...mapPath, list, index, key], value }));
    });
    return isInherited ? [{ path: [...mapPath, list], value: entries }] : each;
  });
  await save(options, folder, 'world.json', edit(file, changes));
}
