import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { serverBundle } from '../../apps/server/bundle.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * This run's own copy of the game, laid out like the package, so that tests disturb neither `dist/` nor
 * `assets/`. It lies under `node_modules`, where the bundle finds `libsql`. Test workers inherit it.
 */
export function runFolder(): string {
  if (process.env.E2E_RUN_FOLDER) return process.env.E2E_RUN_FOLDER;
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'tidewake-e2e-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  cpSync(join(ROOT, 'assets'), join(folder, 'assets'), { recursive: true });
  return (process.env.E2E_RUN_FOLDER = folder);
}

/** An empty folder that goes when the run ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(runFolder(), 'scratch-'));
}

export async function buildClient(outDir: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  await promisify(execFile)(process.execPath, [vite, 'build', '--outDir', outDir, '--logLevel', 'error'], {
    cwd: join(ROOT, 'apps/client'),
    env: { ...process.env, NODE_ENV: 'production', VITE_SERVER_URL: '', ...env },
  });
}

const builds = new Map<string, Promise<unknown>>();

async function buildOnce(app: string, run: (outDir: string) => Promise<unknown>): Promise<string> {
  const outDir = join(runFolder(), 'apps', app, 'dist');
  if (!builds.has(app) && !existsSync(outDir)) builds.set(app, run(outDir));
  await builds.get(app);
  return outDir;
}

/** Builds what this run has not built yet, and gives the path of the server's program. */
export async function buildGame({ client = true } = {}): Promise<string> {
  const [server] = await Promise.all([
    buildOnce('server', (outDir) => build(serverBundle('main.ts', outDir))),
    client && buildOnce('client', buildClient),
  ]);
  return join(server, 'main.js');
}
