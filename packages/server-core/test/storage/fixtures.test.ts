import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { openStorage } from '../../src/storage/index.ts';
import { folderWith } from '../data/folder.ts';
import { ADD_COLLIDING_HEROES, expectCollidingHeroesWhole } from './colliding-names.ts';
import { newClaim, silentLog } from './test-claims.ts';

const copyOf = (fixture: string) =>
  join(folderWith({ 'old.db': readFileSync(new URL(`fixtures/${fixture}.db`, import.meta.url)) }), 'old.db');

it('opens whole a database that was written under the first migration, with names that now collide', async () => {
  const file = copyOf('0001-heroes');
  const old = new Sqlite(file);
  for (const insert of ADD_COLLIDING_HEROES) old.exec(insert);
  old.close();
  await expectCollidingHeroesWhole(file);
});

it('opens whole a database of version 0.2.0, with its lookalike names, bans, mutes and replaced codes', async () => {
  const storage = await openStorage(copyOf('0006-moderation'), silentLog);
  onTestFinished(() => storage.close());
  const resume = (index: number) => storage.claimHero(newClaim('Any', `fixture-key-number-${index}`));

  for (const [index, name] of ['Will', 'WlLL', 'ADMlN', '\u{1d159}'].entries()) {
    expect(await resume(index)).toMatchObject({
      name,
      items: [{ uid: `hat-${index}`, item: 'straw-hat', slot: 'head' }],
      mute: name === 'WlLL' ? { reason: 'Rude' } : undefined,
    });
  }
  await expect(resume(4)).rejects.toThrow('You are banned from this game. Reason: Spam');
  await expect(resume(5)).rejects.toThrow('has been replaced');
  const addressHash = await storage.hashAddress('203.0.113.4');
  await expect(storage.claimHero({ ...newClaim(), addressHash })).rejects.toThrow('address is banned');

  for (const name of ['W1ll', 'ʙᴀɴɴᴇᴅ'])
    await expect(storage.claimHero(newClaim(name))).rejects.toThrow('is taken');
  // It shares a key with Will, and does not look like them.
  expect(await storage.claimHero(newClaim('Wili'))).toMatchObject({ name: 'Wili' });
});
