// Runs a TypeScript program from its sources, with no build: node scripts/source.js FILE [its arguments]
import { ensureInstalled } from './install.js';
import { runSource } from './run.js';

ensureInstalled();
runSource(process.argv.slice(2));
