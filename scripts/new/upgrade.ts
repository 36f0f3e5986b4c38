// npm run upgrade FOLDER
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALL, fromUser, npmIn, readJson, refuse, type Manifest } from './command.ts';
import { isEngineTarball, packEngine } from './pack-engine.ts';

const [folder] = process.argv.slice(2);
if (!folder) refuse('Say which game, as in: npm run upgrade ../my-game');
const project = fromUser(folder);
const manifestPath = join(project, 'package.json');

function readEngineEntries(): Record<string, string> {
  try {
    const { dependencies, devDependencies } = readJson<Manifest>(manifestPath);
    return Object.fromEntries(
      Object.entries({ ...dependencies, ...devDependencies }).filter(([, entry]) => isEngineTarball(entry)),
    );
  } catch (error) {
    if (error instanceof SyntaxError) refuse(`${manifestPath} is not valid JSON: ${error.message}`);
    return {};
  }
}

const before = readEngineEntries();
if (!before['@tidewake/server-core'])
  refuse(`${project} is not a game that "npm run new" made: its package.json names no engine in vendor/.`);

console.log('Packing the engine…');
const after = packEngine(project);
const originals = [manifestPath, join(project, 'package-lock.json')]
  .filter(existsSync)
  .map((path) => [path, readFileSync(path, 'utf8')] as const);

function removeTarballs(these: Record<string, string>, but: Record<string, string>): void {
  for (const [name, entry] of Object.entries(these)) {
    if (entry !== but[name]) rmSync(join(project, entry.slice('file:'.length)), { force: true });
  }
}

// Ctrl+C stops npm, whose failure is then undone like any other.
process.on('SIGINT', () => {});
try {
  // Edited as text, so that the rest of the file stays as its owner wrote it.
  let manifest = originals[0]![1];
  for (const [name, entry] of Object.entries(before))
    manifest = manifest.replace(entry, after[name] ?? entry);
  writeFileSync(manifestPath, manifest);
  const added = Object.entries(after)
    .filter(([name]) => !before[name])
    .map(([name, entry]) => `${name}@${entry}`);
  console.log('Installing…');
  npmIn(project, ...INSTALL, ...(added.length > 0 ? ['--save-dev', ...added] : []));
} catch (error) {
  for (const [path, text] of originals) writeFileSync(path, text);
  removeTarballs(after, before);
  refuse(`${(error as Error).message}\nThe game is still on its earlier engine.`);
}
removeTarballs(before, { ...before, ...after });
console.log(`${project} is on this engine now. CHANGELOG.md has any steps to take.`);
