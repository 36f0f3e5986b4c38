import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  decodeMap,
  encodeMap,
  engineVersion,
  featureVersions,
  itemsFormat,
  withoutAbsentFeatures,
  worldFormat,
  type GameData,
} from '@tidewake/schema';
import { IslandError, createIsland, type Island } from '@tidewake/sim';
import { checkModels } from '../art/index.ts';
import type { ServerOptions } from '../cli/index.ts';
import type { Project } from '../parts/project.ts';
import { StartupError } from '../startup-error.ts';
import { buildMap } from './build-map.ts';
import { checkCamera, type CameraOverrides } from './camera.ts';
import { showPath, type DataFile } from './data-file.ts';
import { DATA_FILE_NAMES, dataFolder, readFromFolder, type DataFileName } from './data-folder.ts';
import { overlay } from './overlay.ts';
import { check } from './problems.ts';

export type DataOptions = Pick<ServerOptions, 'data' | 'dev'> & CameraOverrides & { project: Project };

export interface LoadedData {
  data: GameData;
  island: Island;
  /** The bytes that `data.map` names. */
  mapFile: Uint8Array;
  folder: string;
  /** The files in `folder` that clients may fetch. */
  files: readonly string[];
  warnings: readonly string[];
}

const hashOf = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** A hash of what the server and its clients must agree on. A model changes only how an item looks. */
function revisionOf({
  features,
  world,
  items,
  map,
}: Pick<GameData, 'features' | 'world' | 'items' | 'map'>): string {
  const itemRules = JSON.stringify(items, (key, value: unknown) => (key === 'model' ? undefined : value));
  return hashOf(JSON.stringify([features, world, map, itemRules]));
}

async function loadWorld({ features, parts, builtInData }: Project, folder: string, file: DataFile) {
  const format = worldFormat(features);
  const builtIn = await readFromFolder(builtInData, 'world.json', builtInData);
  const defaults = withoutAbsentFeatures(builtIn.value, features);
  check(builtIn, format, defaults);
  const world = check(file, format, withoutAbsentFeatures(overlay(defaults, file.value), features));
  try {
    return { world, mapFile: encodeMap(await buildMap(world, parts, folder)) };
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
  const { project } = options;
  const folder = dataFolder(options);
  const read = async (name: DataFileName) =>
    drafts[name] ?? (await readFromFolder(folder, name, project.builtInData));

  const { camera, warnings } = checkCamera(await read('camera.json'), options);
  const itemsFile = await read('items.json');
  const items = check(
    itemsFile,
    itemsFormat(project.features),
    withoutAbsentFeatures(itemsFile.value, project.features),
  );
  const { world, mapFile } = await loadWorld(project, folder, await read('world.json'));
  const models = await checkModels({ dataDir: folder, items, world });

  warnings.push(...models.warnings);
  if (!DATA_FILE_NAMES.some((name) => existsSync(join(folder, name)))) {
    warnings.push(`${showPath(folder)} has no ${DATA_FILE_NAMES.join(' or ')}, so the built-in data is used`);
  }

  const rules = { features: featureVersions(project.features), world, items, map: hashOf(mapFile) };
  const { buttons } = project.contract;
  const data = {
    protocol: engineVersion(),
    revision: revisionOf(rules),
    dev: options.dev,
    buttons,
    camera,
    ...rules,
  };
  return {
    data,
    island: createIsland(decodeMap(mapFile), world),
    mapFile,
    folder,
    files: models.files,
    warnings,
  };
}
