import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { it } from 'vitest';
import { folderWith } from '../data/folder.ts';
import { ADD_COLLIDING_HEROES, expectCollidingHeroesWhole } from './colliding-names.ts';

it('opens whole a database that was written under the first migration, with names that now collide', async () => {
  const file = join(
    folderWith({ 'old.db': readFileSync(new URL('fixtures/0001-heroes.db', import.meta.url)) }),
    'old.db',
  );
  const old = new Sqlite(file);
  for (const insert of ADD_COLLIDING_HEROES) old.exec(insert);
  old.close();
  await expectCollidingHeroesWhole(file);
});
