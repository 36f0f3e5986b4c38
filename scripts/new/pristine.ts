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
  const isStray = Object.values(engineEntries(manifest)).some(
    (entry) => kept?.engine?.includes(entry) === false,
  );
  if (kept && !isStray) return kept;
  // The first release had one starter, whose files another's project must not be given.
  if (manifest.starter)
    throw new Error(
      kept
        ? `${PRISTINE} belongs to another engine than package.json names. Restore both from one commit, or run "npm run upgrade:undo ${asArgument(project)}". Nothing was changed.`
        : `The game has lost ${PRISTINE}, which holds the files to merge from. Restore it from git or a backup. Nothing was changed.`,
    );
  const template = readFirstTemplate(project, root);
  if (!kept) return template;
  // The other files that the undone upgrade added have stayed too, and the stray archive has their originals.
  for (const path of addedByLastUpgrade(project)) {
    const original = kept.files.get(path);
    if (original && existsSync(join(project, path))) template.files.set(path, original);
  }
  return { ...template, engine: kept.engine };
}
