// An upgrade records each file as it was before it changes any, so it can be undone from any point, with or without git history.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  UPGRADE_FOLDER,
  readArchive,
  readIfThere,
  replaceFile,
  sameContent,
  toArchive,
  writeFiles,
  type Files,
} from './files.ts';
import { mergeLines } from './git.ts';
import { isBinary } from './merge-file.ts';
import type { Plan } from './plan-upgrade.ts';
import { featureOf } from './template.ts';

const JOURNAL = `${UPGRADE_FOLDER}/undo.json.gz`;

/** What `npm install` and `npm run schemas` write. */
const GENERATED = [
  'package-lock.json',
  ...['camera', 'items', 'world'].map((name) => `assets/data/${name}.schema.json`),
];

export interface Journal {
  /** False while an upgrade or an undo is under way, and so after one that was cut short. */
  finished: boolean;
  before: Files;
  after: Files;
}

export const readJournal = (project: string): Journal | undefined => readArchive<Journal>(project, JOURNAL);

/** With no journal, there is nothing to undo. */
export const writeJournal = (project: string, journal: Journal | undefined): void =>
  replaceFile(project, JOURNAL, journal && toArchive(journal));

/** The paths that had no file before the last upgrade wrote one. */
export function addedByLastUpgrade(project: string): string[] {
  const journal = readJournal(project);
  return journal ? [...journal.after.keys()].filter((path) => !journal.before.has(path)) : [];
}

const existing = (files: (readonly [string, Buffer | undefined])[]): Files =>
  new Map(files.flatMap(([path, content]) => (content ? [[path, content]] : [])));

/** Records the changes, and then makes them. */
export function applyChanges(project: string, changes: Plan['changes']): Journal {
  const before = existing(
    [...changes.keys(), ...GENERATED].map((path) => [path, readIfThere(project, path)]),
  );
  const journal = { finished: false, before, after: existing([...changes]) };
  writeJournal(project, journal);
  for (const [path, content] of changes) replaceFile(project, path, content);
  return journal;
}

/** Whether the user has deleted a file that the upgrade wrote, or the whole feature that it was in. */
function wasDeletedSince(project: string, path: string, written: boolean): boolean {
  const feature = featureOf(path);
  return !!feature && !existsSync(join(project, written ? path : `game/features/${feature}`));
}

/**
 * Puts the files back as they were. An edit made since the upgrade stays if it fits the earlier file.
 * If it does not, the edited file is set aside, and one of the lines that this gives says where.
 */
export function restoreFiles(project: string, { before, after }: Journal): string[] {
  const notes: string[] = [];
  let aside: string | undefined;
  for (const path of new Set([...after.keys(), ...before.keys(), ...GENERATED])) {
    const [original, written, current] = [before.get(path), after.get(path), readIfThere(project, path)];
    if (sameContent(current, original) || wasDeletedSince(project, path, !!written)) continue;
    let restored = original;
    if (current && !sameContent(current, written) && !GENERATED.includes(path)) {
      const canMerge = original && written && ![original, written, current].some(isBinary);
      const merged = canMerge ? mergeLines(written, current, original) : undefined;
      if (merged?.clean) restored = merged.content;
      else {
        aside ??= mkdtempSync(join(project, UPGRADE_FOLDER, 'edited-'));
        // With this ending, `npm test` does not take a test's copy for a test.
        writeFiles(aside, [[`${path}.txt`, current]]);
        notes.push(
          `You changed ${path} after the upgrade. That version is in ${relative(project, join(aside, path))}.txt`,
        );
      }
    }
    replaceFile(project, path, restored);
  }
  return notes;
}

/** A killed npm leaves half-written packages, which the next install would take for whole ones. */
export const discardPackages = (project: string): void =>
  rmSync(join(project, 'node_modules'), { recursive: true, force: true });

/** Undoes the last upgrade, or what there is of it. It can itself be cut short and run again. */
export function rollBack(project: string, journal: Journal, install = () => {}): void {
  if (!journal.finished) discardPackages(project);
  writeJournal(project, { ...journal, finished: false });
  for (const note of restoreFiles(project, journal)) console.log(note);
  install();
  writeJournal(project, undefined);
}
