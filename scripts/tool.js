// Runs a command of @tidewake/tools: node scripts/tool.js build|dev|imports|schemas
import { ensureInstalled } from './install.js';
import { ROOT, runSource } from './run.js';

ensureInstalled();
runSource([`${ROOT}node_modules/@tidewake/tools/bin.js`, ...process.argv.slice(2)]);
