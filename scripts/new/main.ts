// npm run new FOLDER [FEATURE…] [-- --from STARTER]
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ROOT } from '../run.js';
import { INSTALL, asArgument, fromUser, isFileManagerLitter, npmIn, refuse } from './command.ts';
import { copyData, copyStarter, seedLockfile } from './copy-starter.ts';
import { addEngineTexts } from './engine-texts.ts';
import { findFeatures } from './find-features.ts';
import { packEngine } from './pack-engine.ts';
import { readArguments } from './read-arguments.ts';

async function readOrder() {
  const { folder, starter, wanted } = readArguments(process.argv.slice(2), process.env.npm_config_from);
  // Each npm that this runs would complain of it.
  delete process.env.npm_config_from;
  return { project: fromUser(folder), starter, features: await findFeatures(starter, wanted) };
}
const { project, starter, features } = await readOrder().catch((error: Error) => refuse(error.message));

const existed = existsSync(project);
if (existed && !statSync(project).isDirectory())
  refuse(`${project} is a file. Name a new folder, or an empty one.`);
// A new repository with nothing in it is a good place to start.
const contents = () =>
  existsSync(project)
    ? readdirSync(project).filter((name) => name !== '.git' && !isFileManagerLitter(name))
    : [];
if (contents().length > 0) refuse(`${project} is not empty. Name a new folder, or an empty one.`);
if (`${project}${sep}`.startsWith(ROOT))
  refuse(`${project} is inside Tidewake. Name a folder outside it, such as ../my-game.`);

let finished = false;
// Whatever stops this halfway, the same command can be run again.
process.on('exit', () => {
  if (finished) return;
  for (const path of existed ? contents().map((name) => join(project, name)) : [project])
    rmSync(path, { recursive: true, force: true });
});
process.on('SIGINT', () => process.exit(1));

try {
  console.log('Packing the engine…');
  copyStarter(project, starter, features, packEngine());
  copyData(project, starter, features);
  seedLockfile(project);
  console.log('Installing dependencies…');
  npmIn(project, ...INSTALL);
  addEngineTexts(project);
  npmIn(project, 'run', 'schemas');
} catch (error) {
  refuse((error as Error).message);
}
finished = true;

const names = readdirSync(join(project, 'game/features')).join(', ');
const path = relative(fromUser('.'), project) || '.';
console.log(
  `\nYour game is ready, with these features: ${names}.\n\n  cd ${asArgument(path)}\n  npm start\n`,
);
