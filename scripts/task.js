// Runs a Turborepo task in every workspace that has it: node scripts/task.js TASK [turbo flags]
import { ensureInstalled } from './install.js';
import { runNode } from './run.js';

ensureInstalled();
runNode(['node_modules/turbo/bin/turbo', 'run', ...process.argv.slice(2)], {
  env: { TURBO_TELEMETRY_DISABLED: '1', TURBO_GLOBAL_WARNING_DISABLED: '1' },
});
