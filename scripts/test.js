// Runs the tests that need no browser or cluster: node scripts/test.js [vitest flags, or parts of file names]
import { ensureInstalled } from './install.js';
import { runNode } from './run.js';

ensureInstalled();
runNode(['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
