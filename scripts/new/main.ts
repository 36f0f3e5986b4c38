// npm run new FOLDER [FEATURE…]
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { gatherFeatures, inStartOrder } from '@tidewake/schema/internal';
import { importFeatures } from '../../packages/tools/src/project.ts';
import { ROOT } from '../run.js';
import { INSTALL, asArgument, fromUser, isFileManagerLitter, npmIn, refuse } from './command.ts';
import { copyData, copyStarter, seedLockfile } from './copy-starter.ts';
import { packEngine } from './pack-engine.ts';
import { STARTER_FEATURES } from './template.ts';

const [folder, ...wanted] = process.argv.slice(2);
if (!folder) refuse('Say where, and which features to copy, as in: npm run new ../my-game chat');
const project = fromUser(folder);

const { features: known } = gatherFeatures(await importFeatures(['shared.ts']));
const choices = known
  .map(({ name }) => name)
  .toSorted()
  .join(', ');
const features = inStartOrder(
  [...STARTER_FEATURES, ...wanted].map(
    (name) =>
      known.find((each) => each.name === name) ??
      refuse(`There is no feature "${name}". The choices are ${choices}.`),
  ),
);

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
  copyStarter(project, features, packEngine());
  copyData(project, features);
  seedLockfile(project);
  console.log('Installing dependencies…');
  npmIn(project, ...INSTALL);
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
