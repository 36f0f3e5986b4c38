import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it, onTestFinished } from 'vitest';
import { openStorage } from '../../src/storage/index.ts';
import { expectFirstHeroes } from './first-release.ts';
import { silentLog } from './storage-behaviour.ts';

/** Opens a copy, which today's migrations are free to change. */
async function openFixture(name: string) {
  const folder = await mkdtemp(join(tmpdir(), 'tidewake-fixture-'));
  await copyFile(new URL(`fixtures/${name}`, import.meta.url), join(folder, name));
  const storage = await openStorage(join(folder, name), silentLog);
  onTestFinished(async () => {
    await storage.close();
    await rm(folder, { recursive: true });
  });
  return storage;
}

it('opens whole a database that was written under the first migration', async () => {
  const storage = await openFixture('0001-heroes.db');
  await expectFirstHeroes(storage);
});
