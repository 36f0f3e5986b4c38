// Runs a TypeScript program from its sources, with no build: node scripts/source.js FILE [its arguments]
import { spawn } from 'node:child_process';
import { ensureInstalled } from './install.js';

ensureInstalled();

const program = spawn(
  process.execPath,
  [`--import=${import.meta.resolve('tsx')}`, '--conditions=@tidewake/source', ...process.argv.slice(2)],
  { stdio: 'inherit' },
);
program.on('exit', (code) => process.exit(code ?? 1));
// Ctrl+C reaches the program from the terminal. Wait for it to finish, so the prompt comes back last.
process.on('SIGINT', () => {});
process.on('SIGTERM', () => program.kill());
