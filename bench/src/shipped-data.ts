import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '@tidewake/e2e';
import JSON5 from 'json5';

/** Flags for the demo's own data. Without them, the harness plays on that of the tests. */
export const SHIPPED_DATA = ['--data', join(ROOT, 'assets/data')];

/** The same, with these keys of `world.json` changed. */
export async function shippedDataWith(changes: object): Promise<string[]> {
  const folder = scratchFolder();
  await cp(join(ROOT, 'assets/data'), folder, { recursive: true });
  const file = join(folder, 'world.json');
  await writeFile(file, JSON.stringify({ ...JSON5.parse<object>(await readFile(file, 'utf8')), ...changes }));
  return ['--data', folder];
}
