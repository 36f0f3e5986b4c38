// npm run upgrade:undo FOLDER
import { INSTALL, fromUser, npmIn, orRefuse, refuse } from './command.ts';
import { readJournal, rollBack } from './journal.ts';
import { readGameFolder } from './read-arguments.ts';

const folder = orRefuse(() => readGameFolder('upgrade:undo', process.argv.slice(2), process.env));
const project = fromUser(folder);

try {
  rollBack(project, readJournal(project) ?? refuse(`${project} has no upgrade to undo.`), () => {
    console.log('The files are back. Installing…');
    npmIn(project, ...INSTALL);
  });
} catch (error) {
  refuse((error as Error).message);
}
console.log(`${project} is as it was before its last upgrade.`);
