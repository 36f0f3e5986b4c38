import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chooseFeatures } from './choose-features.ts';
import { parseManifest } from './command.ts';
import { readIfThere, sameContent, type Files } from './files.ts';
import { CONFLICT_MARK, findRenames } from './git.ts';
import { engineEntries, manifestFor, mergeManifest } from './manifest.ts';
import { isInManual } from './manual.ts';
import { asNewFile, isBinary, isEdited, mergeText } from './merge-file.ts';
import type { PackedEngine } from './pack-engine.ts';
import { PRISTINE, toPristine, type Pristine } from './pristine.ts';
import { withFeatures, type Template } from './template.ts';

export interface Plan {
  /** Each file's new content, or none if it is to be removed. */
  changes: Map<string, Buffer | undefined>;
  /** What the user must settle, one line each. */
  conflicts: string[];
  notes: string[];
}

/** The files in which an earlier upgrade's conflict is still marked. */
export const stillMarked = (project: string, base: Template): string[] =>
  [...base.files.keys()].filter(
    (path) => !isInManual(path) && CONFLICT_MARK.test(readIfThere(project, path)?.toString() ?? ''),
  );

/** Works out what takes a project from one template to the next. It changes nothing. */
export async function planUpgrade(
  project: string,
  base: Pristine,
  next: Template,
  engine: PackedEngine,
): Promise<Plan> {
  const { copied, added, conflicts, notes } = chooseFeatures(project, base.files, next.files);
  const [before, after] = [withFeatures(base.files, copied), withFeatures(next.files, [...copied, ...added])];
  const plan: Plan = { changes: new Map(), conflicts, notes };

  const manifest = readIfThere(project, 'package.json')!;
  const oldEngine = engineEntries(parseManifest(manifest));
  const merged = mergeManifest(
    manifestFor(base, before, oldEngine),
    manifest,
    manifestFor(next, after, engine.entries),
  );
  plan.conflicts.push(...merged.conflicts.map((conflict) => `package.json: ${conflict}`));

  // The manual is the engine's, so it is replaced and never merged.
  for (const path of [...before.keys(), ...after.keys()].filter(isInManual))
    plan.changes.set(path, after.get(path));
  const toMerge = (files: Files): Files =>
    new Map([...files].filter(([path]) => path !== 'package.json' && !isInManual(path)));
  await planFiles(plan, project, toMerge(before), toMerge(after));
  for (const entry of [...Object.values(oldEngine), ...(base.engine ?? [])])
    plan.changes.set(entry.slice('file:'.length), undefined);
  for (const [path, tarball] of engine.tarballs) plan.changes.set(path, tarball);
  plan.changes.set('package.json', merged.content).set(PRISTINE, toPristine(next, engine));

  for (const [path, content] of plan.changes)
    if (sameContent(content, readIfThere(project, path))) plan.changes.delete(path);
  return plan;
}

async function planFiles({ changes, conflicts, notes }: Plan, project: string, before: Files, after: Files) {
  const has = (path: string) => existsSync(join(project, path));
  // A file of the user's at the new path is not overwritten: the move is then a removal and an addition.
  const renames = [...findRenames(before, after)].filter(([, to]) => !has(to));
  const earlierPaths = new Map(renames.map(([from, to]) => [to, from]));
  const moved = new Set(earlierPaths.values());

  for (const [path, base] of before) {
    const mine = readIfThere(project, path);
    if (!mine || after.has(path)) continue;
    if (moved.has(path) || !(await isEdited(join(project, path), base, mine))) changes.set(path, undefined);
    else
      conflicts.push(
        `${path}: you changed it, and Tidewake removed it. Move your change, then delete the file`,
      );
  }

  /** A new test would need the helpers that went with the deleted ones. */
  function isAmongDeletedTests(path: string): boolean {
    const folder = /^.*\/test\//.exec(path)?.[0];
    return !!folder && !has(folder) && [...before.keys()].some((each) => each.startsWith(folder));
  }

  for (const [path, theirs] of after) {
    const from = earlierPaths.get(path) ?? path;
    const [file, base, mine] = [join(project, path), before.get(from), readIfThere(project, from)];
    if (!mine) {
      if (isAmongDeletedTests(path)) continue;
      if (!base) changes.set(path, await asNewFile(file, theirs));
      else if (!base.equals(theirs))
        notes.push(`${path} has changed in Tidewake. You deleted it, so it stays deleted.`);
    } else if (sameContent(base, theirs) || mine.equals(theirs)) {
      changes.set(path, mine);
    } else if (sameContent(base, mine)) {
      changes.set(path, theirs);
    } else if ([base, mine, theirs].some(isBinary)) {
      changes.set(path, mine).set(`${path}.tidewake`, theirs);
      conflicts.push(`${path}: yours is kept, and Tidewake's is beside it, as ${path}.tidewake`);
    } else {
      const { content, clean } = await mergeText(file, base ?? Buffer.of(), mine, theirs);
      // A README that its owner has rewritten is about their game.
      if (!clean && path === 'README.md') continue;
      changes.set(path, content);
      if (!clean)
        conflicts.push(
          `${path}: you and Tidewake both ${base ? 'changed the marked lines' : 'added this file'}`,
        );
    }
  }
}
