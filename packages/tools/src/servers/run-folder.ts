import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../project.ts';

/** The data files that tests play on, so that editing a game's own breaks none. Every rule is at its default. */
export const FIXTURES = join(fileURLToPath(import.meta.url), '../../../fixtures');

/**
 * This run's own copy of the game, laid out like the package, so that tests disturb neither `dist/` nor
 * `assets/`. It lies under `node_modules`, where the bundle finds `libsql`. Test workers inherit it.
 */
export function runFolder(): string {
  if (process.env.TEST_RUN_FOLDER) return process.env.TEST_RUN_FOLDER;
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'tidewake-tests-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  cpSync(FIXTURES, join(folder, 'assets/data'), { recursive: true });
  return (process.env.TEST_RUN_FOLDER = folder);
}

/** An empty folder that goes when the run ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(runFolder(), 'scratch-'));
}

/** Writes files under a folder, by their relative paths. */
export async function writeFiles(folder: string, files: Record<string, string | Uint8Array>): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}
