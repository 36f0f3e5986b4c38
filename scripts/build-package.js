// Builds the engine's package in the working directory into its dist/.
import { cpSync, rmSync } from 'node:fs';
import { ROOT, runNode } from './run.js';

rmSync('dist', { recursive: true, force: true });
runNode([`${ROOT}node_modules/typescript/bin/tsc`, '-p', 'tsconfig.build.json', '--noCheck'], {
  cwd: process.cwd(),
});
// Style sheets and plain JavaScript, which the compiler leaves behind.
cpSync('src', 'dist', { recursive: true, filter: (path) => !/\.tsx?$/.test(path) });
