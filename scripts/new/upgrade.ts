// npm run upgrade FOLDER
import { join } from 'node:path';
import { ROOT } from '../run.js';
import { INSTALL, asArgument, fromUser, npmIn, orRefuse, parseManifest, refuse } from './command.ts';
import { readIfThere } from './files.ts';
import {
  applyChanges,
  discardPackages,
  readJournal,
  restoreFiles,
  rollBack,
  writeJournal,
} from './journal.ts';
import { engineEntries } from './manifest.ts';
import { MANUAL_FOLDER } from './manual.ts';
import { packEngine } from './pack-engine.ts';
import { planUpgrade, stillMarked, type Plan } from './plan-upgrade.ts';
import { readPristine } from './pristine.ts';
import { readGameFolder } from './read-arguments.ts';
import { readTemplate, starterOf } from './template.ts';

const folder = orRefuse(() => readGameFolder('upgrade', process.argv.slice(2), process.env));
const project = fromUser(folder);
const undoCommand = `npm run upgrade:undo ${asArgument(folder)}`;

const list = (lines: string[]): string => lines.map((line) => `\n  ${line}`).join('');

function requireGame(): void {
  const manifest = readIfThere(project, 'package.json');
  try {
    if (manifest && engineEntries(parseManifest(manifest))['@tidewake/server-core']) return;
  } catch (error) {
    refuse(`${join(project, 'package.json')} is not valid JSON: ${(error as Error).message}`);
  }
  refuse(`${project} is not a game that "npm run new" made: its package.json names no engine in vendor/.`);
}

async function prepare(): Promise<Plan> {
  const last = readJournal(project);
  if (last?.finished === false) {
    console.log('The last upgrade was cut short. Starting it again…');
    rollBack(project, last);
  }
  requireGame();
  const base = readPristine(project, ROOT);
  const next = readTemplate(ROOT, starterOf(base));
  if (base.version.localeCompare(next.version, 'en', { numeric: true }) > 0)
    refuse(`The game is on Tidewake ${base.version}, and this is ${next.version}. Pull Tidewake first.`);
  const marked = stillMarked(project, base);
  if (marked.length > 0)
    refuse(
      `Conflicts from the last upgrade are still marked in:${list(marked)}\nSettle them first, or run: ${undoCommand}`,
    );
  console.log('Packing the engine…');
  return planUpgrade(project, base, next, packEngine());
}

function carryOut({ changes, notes }: Plan): void {
  // Ctrl+C stops npm, whose failure is then undone like any other.
  process.on('SIGINT', () => {});
  const last = readJournal(project);
  const journal = applyChanges(project, changes);
  try {
    console.log('Installing…');
    npmIn(project, ...INSTALL);
  } catch (error) {
    if ((error as Error).cause) discardPackages(project);
    const setAside = restoreFiles(project, journal);
    writeJournal(project, last);
    refuse(`${(error as Error).message}\nThe game is as it was before this upgrade.${list(setAside)}`);
  }
  try {
    npmIn(project, 'run', 'schemas');
  } catch {
    notes.push(
      'The JSON schemas are not updated, since the game does not load yet. Run "npm run schemas" when it does.',
    );
  }
  writeJournal(project, { ...journal, finished: true });
}

try {
  const plan = await prepare();
  if (plan.changes.size === 0) {
    console.log(`${project} is up to date.`);
  } else {
    carryOut(plan);
    console.log(`\n${project} is upgraded: ${plan.changes.size} files changed.${list(plan.notes)}`);
    if (plan.conflicts.length > 0) {
      console.error(`\nSettle these conflicts:${list(plan.conflicts)}`);
      process.exitCode = 2;
    }
    console.log(
      `\nIn the game, take the steps in ${MANUAL_FOLDER}/CHANGELOG.md, then run "npm run check" and "npm test".`,
    );
    console.log(`To go back, run here: ${undoCommand}`);
  }
} catch (error) {
  refuse((error as Error).message);
}
