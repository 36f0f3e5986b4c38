import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { runAdmin } from '../../src/admin/run-admin.ts';
import { foldName } from '../../src/names/index.ts';
import { hashKey, openStorage } from '../../src/storage/index.ts';
import { expectFirstHeroes } from './first-release.ts';
import { newClaim, silentLog } from './test-claims.ts';

/** The first release took all of these side by side. */
export const COLLIDING_NAMES = [
  'Alice',
  '\u0410lice',
  'AIice',
  'Alice\u2800',
  'Ann Bonny',
  'Ann  Bonny',
  'Will',
  'WlLL',
  '\u{1d159}',
  'Admin',
  'Server',
  `Z${'\u0316'.repeat(319)}`,
];
export const keyOfColliding = (name: string) => `colliding-hero-key-${COLLIDING_NAMES.indexOf(name)}`;

/** Adds them to a database of the first release, each with a copy of Zoë's look. */
export const ADD_COLLIDING_HEROES = COLLIDING_NAMES.map(
  (name) => `insert into heroes (id, key_hash, name, folded_name, body, epoch)
    select '${randomUUID()}', '${hashKey(keyOfColliding(name))}', '${name}', '${foldName(name)}', body, 1
    from heroes where name = 'Zoë 海'`,
);

export async function expectCollidingHeroesWhole(location: string): Promise<void> {
  const storage = await openStorage(location, silentLog);
  await expectFirstHeroes(storage);
  for (const name of COLLIDING_NAMES) {
    expect(await storage.claimHero(newClaim('Any', keyOfColliding(name)))).toMatchObject({ name, epoch: 2 });
  }

  // The name stays taken for as long as any of them has it.
  for (const [index, name] of ['Ann Bonny', 'Ann  Bonny'].entries()) {
    await expect(storage.claimHero(newClaim('Ann B0nny'))).rejects.toThrow('is taken');
    await runAdmin(
      { action: 'rename', operands: [name, `Mary ${index}`], terms: {}, asJson: false },
      location,
    );
  }
  await storage.claimHero(newClaim('Ann B0nny'));
  await storage.close();
}
