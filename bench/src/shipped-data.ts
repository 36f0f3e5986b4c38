import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '@tidewake/e2e';
import JSON5 from 'json5';

/** Flags for the demo's own data. Without them, the harness plays on that of the tests. */
export const SHIPPED_DATA = ['--data', join(ROOT, 'assets/data')];

export const shippedWorld = async <World extends object>(): Promise<World> =>
  JSON5.parse<World>(await readFile(join(ROOT, 'assets/data/world.json'), 'utf8'));

/** Flags for the demo's data, with these keys of `world.json` changed, and these files added. */
export async function shippedDataWith(
  changes: object,
  files: Record<string, Uint8Array> = {},
): Promise<string[]> {
  const folder = scratchFolder();
  await cp(join(ROOT, 'assets/data'), folder, { recursive: true });
  await writeFile(join(folder, 'world.json'), JSON.stringify({ ...(await shippedWorld()), ...changes }));
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  return ['--data', folder];
}
