import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a Node program, and exits with it if it fails. No shell is involved, so this works alike on every system.
 * A quiet program's output shows only on failure.
 * @param {string[]} args
 * @param {{ quiet?: boolean, cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export function runNode(args, { quiet = false, cwd = ROOT, env = {} } = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: quiet ? 'pipe' : 'inherit',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (status === 0) return;
  if (quiet) process.stderr.write(Buffer.concat([stdout, stderr]));
  process.exit(status ?? 1);
}

/** The npm that is running this script. */
export function npmProgram() {
  if (process.env.npm_execpath) return process.env.npm_execpath;
  console.error('Run this through npm, as in: npm start');
  process.exit(1);
}

/** Builds the server and the page. With `afresh`, nothing comes from a cache. */
export function buildQuietly({ afresh = false } = {}) {
  const flags = ['--global=false', '--ignore-scripts'];
  runNode([npmProgram(), 'run', 'build', ...flags], { quiet: true, env: { TURBO_FORCE: `${afresh}` } });
}

/**
 * Runs a TypeScript program from its sources, with no build, and exits with it.
 * @param {string[]} args its file, and its arguments
 */
export function runSource(args) {
  const loader = [`--import=${import.meta.resolve('tsx')}`, '--conditions=@tidewake/source'];
  const program = spawn(process.execPath, [...loader, ...args], { stdio: 'inherit' });
  program.on('exit', (code) => process.exit(code ?? 1));
  // Ctrl+C reaches the program from the terminal. Wait for it to finish, so the prompt comes back last.
  process.on('SIGINT', () => {});
  process.on('SIGTERM', () => program.kill());
}
