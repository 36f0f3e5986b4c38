import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasTerrain } from '@tidewake/schema';
import { gatherFeatures, type Feature, type MapRules } from '@tidewake/schema/internal';
import type { ServerPart } from '@tidewake/server-core/internal';
import JSON5 from 'json5';
import { ROOT, importFeatures } from '../project.ts';
import { scratchFolder } from '../servers/run-folder.ts';

interface DataJson {
  featureKeys?: string[];
  island?: Partial<MapRules>;
  [section: string]: unknown;
}

const OWN_DATA = join(ROOT, 'assets/data');

/**
 * Copies the project's data into `folder`, as if the features that are not in play had been deleted from it.
 * @param world what the test lays over the project's `world.json`
 * @returns the root of a project whose built-in `world.json` is that copy
 */
export async function copyProjectData(
  folder: string,
  inPlay: readonly Feature[],
  world: DataJson,
): Promise<string> {
  const { features, parts } = gatherFeatures<ServerPart>(await importFeatures(['shared.ts', 'server.ts']));
  const isLeftOut = (feature: Feature) => !inPlay.some(({ name }) => name === feature.name);
  const leftOut = features.filter(isLeftOut);

  const root = scratchFolder();
  const builtIn = join(root, 'assets/data');
  await mkdir(builtIn, { recursive: true });
  await cp(OWN_DATA, folder, { recursive: true, dereference: true });
  await cp(join(folder, 'world.json'), join(builtIn, 'world.json'));
  if (leftOut.length === 0) return root;

  const [ownWorld, items] = [await readJson('world.json'), await readJson('items.json')];
  const firstMap = (world.island?.level ? world.island : { ...ownWorld.island, ...world.island }) as MapRules;
  const shapers = parts.filter(({ feature, map }) => isLeftOut(feature) && (map?.ground || map?.water));
  if (shapers.length > 0 && (hasTerrain(firstMap) || firstMap.water)) {
    const names = shapers.map(({ feature }) => `"${feature.name}"`).join(' and ');
    throw new Error(
      `launchGame: your first map gets its ground or water from ${names}. Add to "features" what is named here, or leave "features" out.`,
    );
  }

  for (const { name, config } of leftOut) if (config) delete ownWorld[name];
  await writeJson(join(builtIn, 'world.json'), ownWorld, leftOut.flatMap(worldKeysOf));
  await writeJson(join(folder, 'items.json'), items, leftOut.flatMap(itemKeysOf));
  return root;
}

const pathsIn = (section: string, shape: object) => Object.keys(shape).map((key) => `${section}.${key}`);
const itemKeysOf = ({ itemKeys }: Feature) => pathsIn('items', itemKeys);
const worldKeysOf = ({ keys, markers }: Feature) =>
  Object.entries({ ...keys, markers }).flatMap(([section, shape]) => pathsIn(section, shape));

async function readJson(name: string): Promise<DataJson> {
  const text = await readFile(join(OWN_DATA, name), 'utf8');
  try {
    return JSON5.parse(text);
  } catch (cause) {
    throw new Error(`launchGame: assets/data/${name}: ${(cause as Error).message}`, { cause });
  }
}

/** The server drops the keys that a file lists under `featureKeys`, if their feature is absent. */
function writeJson(path: string, json: DataJson, absentKeys: readonly string[]): Promise<void> {
  return writeFile(
    path,
    JSON.stringify({ ...json, featureKeys: [json.featureKeys ?? [], absentKeys].flat() }),
  );
}
