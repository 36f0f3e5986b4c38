import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { itemsFile, PROTOCOL_VERSION, worldFile, type GameData } from '@tidewake/schema';
import { createIsland, IslandError, type Island } from '@tidewake/sim';
import { checkModels } from '../art/index.ts';
import { StartupError, type ServerOptions } from '../cli/index.ts';
import { readHeightmap } from '../heightmap/index.ts';
import { BUILT_IN_DATA } from '../paths.ts';
import { checkCamera, type CameraOverrides } from './camera.ts';
import { showPath, type DataFile } from './data-file.ts';
import { DATA_FILE_NAMES, dataFolder, readFromFolder, type DataFileName } from './data-folder.ts';
import { overlay } from './overlay.ts';
import { check } from './problems.ts';

export type DataOptions = Pick<ServerOptions, 'data' | 'dev'> & CameraOverrides;

export interface LoadedData {
  data: GameData;
  island: Island;
  folder: string;
  /** The files in `folder` that clients may fetch. */
  files: readonly string[];
  warnings: readonly string[];
}

/** A hash of what the server and its clients must agree on. A model changes only how an item looks. */
function revisionOf({ world, items, heights }: Pick<GameData, 'world' | 'items' | 'heights'>): string {
  return createHash('sha256')
    .update(JSON.stringify([world, heights]))
    .update(JSON.stringify(items, (key, value: unknown) => (key === 'model' ? undefined : value)))
    .digest('hex')
    .slice(0, 16);
}

async function loadWorld(folder: string, file: DataFile) {
  const builtIn = await readFromFolder(BUILT_IN_DATA, 'world.json');
  check(builtIn, worldFile);
  const world = check(file, worldFile, overlay(builtIn.value, file.value));
  const heights = await readHeightmap(folder, world);
  try {
    return { world, heights, island: createIsland(world, heights) };
  } catch (error) {
    throw error instanceof IslandError ? new StartupError(`${showPath(file.path)}: ${error.message}`) : error;
  }
}

/**
 * Reads and checks the data files, and all that they refer to. Throws a StartupError that names the file.
 * @param drafts stand in for files, so that an edit can be checked before it is written
 */
export async function loadData(
  options: DataOptions,
  drafts: Partial<Record<DataFileName, DataFile>> = {},
): Promise<LoadedData> {
  const folder = dataFolder(options);
  const read = async (name: DataFileName) => drafts[name] ?? (await readFromFolder(folder, name));

  const { camera, warnings } = checkCamera(await read('camera.json'), options);
  const items = check(await read('items.json'), itemsFile);
  const { world, heights, island } = await loadWorld(folder, await read('world.json'));
  const models = await checkModels({ dataDir: folder, items, world });
  warnings.push(...models.warnings);

  if (!DATA_FILE_NAMES.some((name) => existsSync(join(folder, name)))) {
    warnings.push(`${showPath(folder)} has no ${DATA_FILE_NAMES.join(' or ')}, so the built-in data is used`);
  }
  const revision = revisionOf({ world, items, heights });
  const data = { protocol: PROTOCOL_VERSION, revision, dev: options.dev, world, items, camera, heights };
  return { data, island, folder, files: models.files, warnings };
}
