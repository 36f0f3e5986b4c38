// Runs the party starter inside this repository: npm run party -- dev|bots|make|typecheck|imports|schemas|build
import { ensureInstalled } from './install.js';
import { PARTY, linkParty } from './link-party.js';
import { ROOT, runNode, runSource } from './run.js';

const [command = 'dev', ...args] = process.argv.slice(2);

ensureInstalled();
linkParty();
process.chdir(PARTY);
if (command === 'typecheck')
  runNode([`${ROOT}node_modules/typescript/bin/tsc`, '-p', `${PARTY}/tsconfig.source.json`]);
else if (command === 'bots') runSource(['apps/bots/src/main.ts', ...args]);
else if (command === 'make') runSource(['scripts/make/main.ts', ...args]);
else runSource([`${ROOT}packages/tools/bin.js`, command, ...args]);
