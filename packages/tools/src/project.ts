import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FeatureModules } from '@tidewake/schema/internal';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'apps/server'))) return folder;
  if (dirname(folder) === folder) throw new Error(`${process.cwd()} is not inside a Tidewake project.`);
  return findRoot(dirname(folder));
}

/** The project that this process was started in: the engine's repository, or a game made from its starter. */
export const ROOT = findRoot(process.cwd());

export const featuresFolder = (root = ROOT): string => join(root, 'game/features');

/** The names of the project's features, which are the folders in `game/features`. */
export function featureNames(root = ROOT): string[] {
  if (!existsSync(featuresFolder(root))) return [];
  return readdirSync(featuresFolder(root))
    .filter((name) => statSync(join(featuresFolder(root), name), { throwIfNoEntry: false })?.isDirectory())
    .toSorted();
}

/** Imports those of these files that the features have, such as `shared.ts`. */
export async function importFeatures(
  files: readonly string[],
  names = featureNames(),
  root = ROOT,
): Promise<FeatureModules> {
  const modules: FeatureModules = {};
  for (const path of names.flatMap((name) => files.map((file) => `${name}/${file}`))) {
    const file = join(featuresFolder(root), path);
    if (existsSync(file)) modules[path] = await import(pathToFileURL(file).href);
  }
  return modules;
}
