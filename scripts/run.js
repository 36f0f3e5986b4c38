import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_GLOBAL_WARNING_DISABLED: '1' };

/**
 * Runs a Node program in the project's root, and exits with it if it fails. No shell is involved, so this
 * works alike on every system. A quiet program's output shows only on failure.
 * @param {string[]} args
 */
export function runNode(args, { quiet = false } = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: quiet ? 'pipe' : 'inherit',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (status === 0) return;
  if (quiet) process.stderr.write(Buffer.concat([stdout, stderr]));
  process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options]
 */
export function runTurbo(args, options) {
  runNode(['node_modules/turbo/bin/turbo', 'run', ...args], options);
}

/** Builds whatever changed since the last build, or with `afresh` everything. */
export function buildQuietly({ afresh = false } = {}) {
  runTurbo(['build', `--force=${afresh}`], { quiet: true });
}

/**
 * npm runs scripts in the project's root. This goes back to where the user typed the command, so that
 * relative paths mean what they expect, while heroes stay in one database.
 */
export function enterUsersFolder() {
  process.env.DATABASE_URL ||= `${ROOT}.tidewake/tidewake.db`;
  process.chdir(process.env.INIT_CWD ?? process.cwd());
}
