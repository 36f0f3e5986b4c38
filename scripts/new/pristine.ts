import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asArgument, parseManifest } from './command.ts';
import { readArchive, readIfThere, toArchive } from './files.ts';
import { addedByLastUpgrade } from './journal.ts';
import { engineEntries } from './manifest.ts';
import type { PackedEngine } from './pack-engine.ts';
import { readFirstTemplate, type Template } from './template.ts';

/** A project's template, which its next upgrade merges from. As one archive, it is hidden from every tool that looks for code. */
export const PRISTINE = 'vendor/pristine.json.gz';

export interface Pristine extends Template {
  /** The `package.json` entries of the engine that came with the project's archive, if it has one. */
  engine?: string[];
}

export const toPristine = (template: Template, { entries }: PackedEngine): Buffer =>
  toArchive({ ...template, engine: Object.values(entries) } satisfies Pristine);

/**
 * The template that a project was made from, or last upgraded to. When git undoes a first upgrade, the new archive stays,
 * since it is untracked. Merging from it would make every old file look like an edit, so its engine must be the project's.
 */
export function readPristine(project: string, root: string): Pristine {
  const kept = readArchive<Pristine>(project, PRISTINE);
  const manifest = parseManifest(readIfThere(project, 'package.json')!);
  const entries = Object.values(engineEntries(manifest));
  // An author may have patched some of the engine's packages. Git takes back all of them.
  const isStray = entries.length > 0 && entries.every((entry) => kept?.engine?.includes(entry) === false);
  if (kept && !isStray) return kept;
  const added = addedByLastUpgrade(project);
  // The first release had one starter and no archive. A later project must not be merged from its files.
  if (manifest.starter || (kept && !added.includes(PRISTINE)))
    throw new Error(
      kept
        ? `${PRISTINE} belongs to another engine than package.json names. Restore both from one commit, or run "npm run upgrade:undo ${asArgument(project)}". Nothing was changed.`
        : `The game has lost ${PRISTINE}, which holds the files to merge from. Restore it from git or a backup. Nothing was changed.`,
    );
  const template = readFirstTemplate(project, root);
  if (!kept) return template;
  // The other files that the undone upgrade added have stayed too, and the stray archive has their originals.
  for (const path of added) {
    const original = kept.files.get(path);
    if (original && existsSync(join(project, path))) template.files.set(path, original);
  }
  return { ...template, engine: kept.engine };
}
