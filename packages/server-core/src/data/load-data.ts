import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  engineVersion,
  featureVersions,
  itemsFormat,
  withoutAbsentFeatures,
  type GameData,
} from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { ModelFolders, checkAudio, checkModels, checkPanoramas, type BodyChoices } from '../art/index.ts';
import type { ServerOptions } from '../cli/index.ts';
import type { Project } from '../parts/project.ts';
import { checkCamera, type CameraOverrides } from './camera.ts';
import { showPath, type DataFile } from './data-file.ts';
import { DATA_FILE_NAMES, dataFolder, readFromFolder, type DataFileName } from './data-folder.ts';
import { loadWorld } from './load-world.ts';
import { check } from './problems.ts';
import { loadTexts, type GameTexts } from './texts/index.ts';

export type DataOptions = Pick<ServerOptions, 'data' | 'dev'> & CameraOverrides & { project: Project };

export interface LoadedData {
  data: GameData;
  maps: readonly GameMap[];
  /** The bytes that `data.maps` name. */
  mapFiles: readonly Uint8Array[];
  folder: string;
  /** The files that clients may fetch, with the folder that each is in. */
  files: ReadonlyMap<string, string>;
  bodies: Readonly<Record<string, BodyChoices>>;
  texts: GameTexts;
  warnings: readonly string[];
}

const hashOf = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** A hash of what the server and its clients must agree on. A model changes only how an item looks. */
function revisionOf({
  features,
  world,
  items,
  maps,
}: Pick<GameData, 'features' | 'world' | 'items' | 'maps'>): string {
  const itemRules = JSON.stringify(items, (key, value: unknown) => (key === 'model' ? undefined : value));
  return hashOf(JSON.stringify([features, world, maps, itemRules]));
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
  const folders = new ModelFolders(folder, project.builtInData);
  const found = await read('world.json');
  // A folder with no world.json changes nothing, as with an empty one. Errors still point into the built-in file.
  const worldFile = found.path === join(folder, 'world.json') ? found : { ...found, value: {} };
  const { world, maps, mapFiles, ...built } = await loadWorld(project, folders, worldFile);
  const uses = project.features.flatMap((feature) => feature.models(world, items.items));
  const models = await checkModels({ folders, items, world, uses });
  const panoramas = await checkPanoramas(folders, world);
  const audio = await checkAudio(folders, world, project.features);

  warnings.push(...built.warnings, ...models.warnings, ...panoramas.warnings, ...audio.warnings);
  const texts = await loadTexts([project.builtInData, folder]);
  warnings.push(...texts.problems);
  if (![...DATA_FILE_NAMES, 'texts'].some((name) => existsSync(join(folder, name)))) {
    warnings.push(`${showPath(folder)} has no ${DATA_FILE_NAMES.join(' or ')}, so the built-in data is used`);
  }

  const rules = { features: featureVersions(project.features), world, items, maps: mapFiles.map(hashOf) };
  const { buttons, numbers } = project.contract;
  const data = {
    protocol: engineVersion(),
    revision: revisionOf(rules),
    dev: options.dev,
    buttons,
    numbers,
    camera,
    ...rules,
  };
  return {
    data,
    maps,
    mapFiles,
    folder,
    files: new Map([...models.files, ...panoramas.files, ...audio.files]),
    bodies: models.bodies,
    texts,
    warnings,
  };
}
