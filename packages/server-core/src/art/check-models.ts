import type { ItemsFile, World } from '@tidewake/schema';
import { StartupError } from '../startup-error.ts';
import { checkBody } from './check-body.ts';
import type { ModelContents } from './inspect-model.ts';
import { ArtError } from './problem.ts';

export interface CheckedModels {
  /** Every model, buffer and texture that a client may fetch, from the data folder and spelled as on disk. */
  files: string[];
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
  dataDir: string;
  items: ItemsFile;
  world: World;
}): Promise<CheckedModels> {
  const usesByFile = new Map<string, Use[]>();
  for (const use of listUses(data.items, data.world)) {
    if (!usesByFile.has(use.file)) usesByFile.set(use.file, []);
    usesByFile.get(use.file)!.push(use);
  }

  const files = new Set<string>();
  const warnings: string[] = [];
  const problems: string[] = [];
  for (const [file, uses] of usesByFile) {
    // A game with no models never loads the glTF library.
    const { inspectModel } = await import('./inspect-model.ts');
    let contents: ModelContents | undefined;
    for (const { user, check } of uses) {
      try {
        contents ??= await inspectModel(data.dataDir, file);
        for (const warning of check?.(contents) ?? []) warnings.push(`${file} (${user}) ${warning}`);
      } catch (error) {
        if (!(error instanceof ArtError)) throw error;
        problems.push(`The model ${file} (${user}) cannot be used: ${error.message}.`);
        if (!contents) break;
      }
    }
    for (const found of contents?.files ?? []) files.add(found);
  }
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return { files: [...files], warnings };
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
    ...world.island.props.map(({ file }, index) => ({ file, user: `prop ${index + 1} in world.json` })),
  ];
}
