import { mapIds, type World } from '@tidewake/schema';
import { rulesOfMap } from '@tidewake/schema/internal';
import { StartupError } from '../startup-error.ts';
import { whereIsMap, type CheckedModels } from './check-models.ts';
import type { ModelFolders } from './model-folders.ts';
import { ArtError } from './problem.ts';

/** Checks each map's panorama. Throws one StartupError, with a line for each that is unusable. */
export async function checkPanoramas(
  folders: ModelFolders,
  world: World,
): Promise<Pick<CheckedModels, 'files' | 'warnings'>> {
  const files = new Map<string, string>();
  const [warnings, problems]: [string[], string[]] = [[], []];
  const seen = new Set<string>();
  for (const id of mapIds(world)) {
    const path = rulesOfMap(world, id).light.panorama?.file;
    if (path === undefined || seen.has(path)) continue;
    seen.add(path);
    const subject = `${path} (the sky${whereIsMap(id)})`;
    // A game with no panorama and no models never loads the glTF library, which reads the images.
    const { inspectPanorama } = await import('./inspect-panorama.ts');
    const folder = await folders.folderOf(path);
    try {
      const { file, warning } = await inspectPanorama(folder, path);
      files.set(file, folder);
      if (warning) warnings.push(`${subject} ${warning}`);
    } catch (error) {
      if (!(error instanceof ArtError)) throw error;
      problems.push(`The panorama ${subject} cannot be used: ${error.message}.`);
    }
  }
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return { files, warnings };
}
