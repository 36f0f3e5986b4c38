// npm run upgrade:undo FOLDER
import { INSTALL, fromUser, npmIn, refuse } from './command.ts';
import { readJournal, rollBack } from './journal.ts';

const [folder] = process.argv.slice(2);
if (!folder) refuse('Say which game, as in: npm run upgrade:undo ../my-game');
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
