import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { parseOptions } from '../../src/cli/index.ts';
import { projectAt } from '../../src/parts/project.ts';

/** A folder with these files, until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'tidewake-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const HAT = {
  id: 'hat',
  name: 'Hat',
  slots: ['head'],
  parts: ['stick'],
  colours: { main: '#aa0000' },
};

/** A game with no features, on the data that the tools keep for tests. */
export const PROJECT = {
  ...projectAt('', {}),
  builtInData: fileURLToPath(new URL('../../../tools/fixtures', import.meta.url)),
};

export const optionsFor = (...args: Parameters<typeof parseOptions>) => ({
  ...parseOptions(...args),
  project: PROJECT,
});
