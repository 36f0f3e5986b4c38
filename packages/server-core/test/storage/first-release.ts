import type { Storage } from '../../src/storage/index.ts';
import { expect } from 'vitest';
import { newClaim } from './test-claims.ts';

/** Checks the heroes of `fixtures/0001-heroes`, which has the same in SQLite and in Postgres. */
export async function expectFirstHeroes(storage: Storage): Promise<void> {
  await expect(storage.claimHero(newClaim('ZOË 海'))).rejects.toThrow('is taken');

  const zoe = await storage.claimHero(newClaim('Any', 'fixture-key-of-zoe'));
  expect(zoe).toMatchObject({
    name: 'Zoë 海',
    epoch: 2,
    body: { base: 'finfolk-slim', skin: '#8fd3bd', hair: '#e0688a', eyes: '#7a45a8' },
    place: { x: 4.5, y: 6.25, z: -12.75, yaw: 1.5, health: 62 },
    playState: undefined,
    items: [
      { uid: 'zoe-1', item: 'hauberk', slot: 'chest' },
      { uid: 'zoe-2', item: 'ruby-ring', slot: 'rightRing' },
      { uid: 'zoe-3', item: 'straw-hat', slot: null },
      { uid: 'zoe-4', item: 'an-item-since-removed', slot: 'cloak' },
    ],
  });
  expect(await storage.claimHero(newClaim('Any', 'fixture-key-of-al'))).toMatchObject({
    name: '<b>Al</b>',
    place: undefined,
    items: [],
  });
}
