import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import * as gifts from '../../src/storage/migrations/0003-gifts.ts';
import { openDatabase } from '../../src/storage/open-database.ts';

it('marks as many of a stored hero’s items as gifts as the beacon delivered', async () => {
  const db = await openDatabase(':memory:');
  onTestFinished(() => db.destroy());
  for (const statement of [
    'pragma foreign_keys = off',
    'alter table items drop column gift',
    `insert into items (uid, hero_id, item, position) values
      ('given', 'al', 'oar', 0), ('found too', 'al', 'oar', 1), ('still owed', 'al', 'gaff', 2), ('found', 'bo', 'oar', 0)`,
    `insert into beacon_rewards (hero_id, round, item, delivered) values ('al', 1, 'oar', 1), ('al', 2, 'gaff', 0)`,
  ]) {
    await sql.raw(statement).execute(db);
  }

  await gifts.up(db);
  expect(await db.selectFrom('items').select('uid').where('gift', '=', 1).execute()).toEqual([
    { uid: 'given' },
  ]);
});
