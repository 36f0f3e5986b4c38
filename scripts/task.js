// Runs a Turborepo task in every workspace that has it: node scripts/task.js TASK [turbo flags]
import { ensureInstalled } from './install.js';
import { runTurbo } from './run.js';

ensureInstalled();
runTurbo(process.argv.slice(2));
