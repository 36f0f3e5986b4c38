import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { serverBundle } from '../build/server-bundle.ts';
import { ROOT, featureNames } from '../project.ts';
import { runFolder, scratchFolder } from './run-folder.ts';

/** Builds the page into a folder. It does so in a process of its own, since Vite reads and sets `NODE_ENV`. */
export async function buildClient(outDir: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
  await promisify(execFile)(process.execPath, [join(ROOT, 'scripts/tool.js'), 'build', 'client', outDir], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: 'production', VITE_SERVER_URL: '', ...env },
  });
}

/** Several test files may ask at once. Each builds aside, and the first to finish is kept. */
async function buildOnce(path: string, build: (outDir: string) => Promise<unknown>): Promise<string> {
  const outDir = join(runFolder(), path);
  if (existsSync(outDir)) return outDir;
  const aside = scratchFolder();
  await build(aside);
  mkdirSync(dirname(outDir), { recursive: true });
  try {
    renameSync(aside, outDir);
  } catch (error) {
    if (!existsSync(outDir)) throw error;
  }
  return outDir;
}

/**
 * Builds what this run has not built yet, and gives the path of the server's program.
 * @param features their names, if not all
 */
export async function buildGame({ client = true, features = featureNames() } = {}): Promise<string> {
  const { build } = await import('esbuild');
  const name = createHash('sha256').update(features.toSorted().join()).digest('hex').slice(0, 12);
  const [server] = await Promise.all([
    buildOnce(`apps/server/${name}`, (outDir) => build(serverBundle(outDir, features))),
    client && buildOnce('apps/client/dist', buildClient),
  ]);
  return join(server, 'main.js');
}
