import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openStorage } from '../../src/storage/index.ts';
import { newClaim, silentLog } from './storage-behaviour.ts';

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
  await expect(storage.claimHero(newClaim('ZOË 海'))).rejects.toThrow('is taken');

  const zoe = await storage.claimHero({ ...newClaim(), key: 'fixture-key-of-zoe' });
  expect(zoe).toMatchObject({
    name: 'Zoë 海',
    epoch: 2,
    body: { base: 'finfolk-slim', skin: '#8fd3bd', hair: '#e0688a', eyes: '#7a45a8' },
    place: { x: 4.5, y: 6.25, z: -12.75, yaw: 1.5, health: 62 },
    stay: undefined,
    items: [
      { uid: 'zoe-1', item: 'hauberk', slot: 'chest' },
      { uid: 'zoe-2', item: 'ruby-ring', slot: 'rightRing' },
      { uid: 'zoe-3', item: 'straw-hat', slot: null },
      { uid: 'zoe-4', item: 'an-item-since-removed', slot: 'cloak' },
    ],
  });
  expect(await storage.claimHero({ ...newClaim(), key: 'fixture-key-of-al' })).toMatchObject({
    name: '<b>Al</b>',
    place: undefined,
    items: [],
  });

  const rows = await storage.transaction(async (transaction) => ({
    salvage: await transaction.selectFrom('salvage').selectAll().execute(),
    beacon: await transaction.selectFrom('beacon').selectAll().execute(),
    rewards: await transaction.selectFrom('beacon_rewards').selectAll().orderBy('round').execute(),
  }));
  expect(rows).toMatchObject({
    salvage: [{ hero_id: zoe.id, carried: 7, banked: 130 }],
    beacon: [{ round: 3, progress: 41 }],
    rewards: [
      { hero_id: zoe.id, round: 1, item: 'ruby-ring', delivered: 1 },
      { hero_id: zoe.id, round: 2, item: 'parrot', delivered: 0 },
    ],
  });
});
