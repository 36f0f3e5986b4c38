import { FIRST_MAP, mapIds, rulesOfMap, type ItemsFile, type World } from '@tidewake/schema';
import { StartupError } from '../startup-error.ts';
import { checkBody } from './check-body.ts';
import type { ModelContents } from './inspect-model.ts';
import type { ModelFolders } from './model-folders.ts';
import { ArtError } from './problem.ts';

export interface CheckedModels {
  /** Every model, buffer and texture that a client may fetch, spelled as on disk, with the folder that it is in. */
  files: Map<string, string>;
  warnings: string[];
}

interface Use {
  file: string;
  /** Where the data names the file. */
  user: string;
  check?(contents: ModelContents): string[];
}

/** Checks every model that the data names. Throws one StartupError, with a line for each that is unusable. */
export async function checkModels(data: {
  folders: ModelFolders;
  items: ItemsFile;
  world: World;
}): Promise<CheckedModels> {
  const usesByFile = new Map<string, Use[]>();
  for (const use of listUses(data.items, data.world)) {
    if (!usesByFile.has(use.file)) usesByFile.set(use.file, []);
    usesByFile.get(use.file)!.push(use);
  }

  const files = new Map<string, string>();
  const warnings: string[] = [];
  const problems: string[] = [];
  for (const [file, uses] of usesByFile) {
    // A game with no models never loads the glTF library.
    const { inspectModel } = await import('./inspect-model.ts');
    const folder = await data.folders.folderOf(file);
    let contents: ModelContents | undefined;
    for (const { user, check } of uses) {
      try {
        contents ??= await inspectModel(folder, file);
        for (const warning of check?.(contents) ?? []) warnings.push(`${file} (${user}) ${warning}`);
      } catch (error) {
        if (!(error instanceof ArtError)) throw error;
        problems.push(`The model ${file} (${user}) cannot be used: ${error.message}.`);
        if (!contents) break;
      }
    }
    for (const found of contents?.files ?? []) files.set(found, folder);
  }
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return { files, warnings };
}

function listUses({ items, bodies = [] }: ItemsFile, world: World): Use[] {
  const usedSockets = new Set(items.flatMap(({ model }) => model?.socket ?? []));
  return [
    ...items.flatMap(({ id, model }) =>
      model ? { file: model.file, user: `item "${id}" in items.json` } : [],
    ),
    ...bodies.map((body) => ({
      file: body.file,
      user: `body "${body.id}" in items.json`,
      check: (contents: ModelContents) => checkBody(body, contents, usedSockets),
    })),
    ...mapIds(world).flatMap((id) => {
      const { level, props } = rulesOfMap(world, id);
      const where = `${id === FIRST_MAP ? '' : ` of the map "${id}"`} in world.json`;
      return [
        ...(level ? [{ file: level.file, user: `the level${where}` }] : []),
        ...props.map(({ file }, index) => ({ file, user: `prop ${index + 1}${where}` })),
      ];
    }),
  ];
}
