import { join } from 'node:path';
import { openStorage } from '@tidewake/server-core/internal';
import { runSql, scratchFolder, writeSql } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { migrations } from '../server/migrations.ts';

it('marks as many of a stored hero’s items as gifts as the beacon delivered', async () => {
  const file = join(scratchFolder(), 'gifts.db');
  const open = async (names: string[]) => {
    const theirs = Object.fromEntries(names.map((name) => [name, migrations[name]!]));
    await (await openStorage(file, undefined as never, { beacon: theirs })).close();
  };
  await open(['0001-rounds']);
  for (const statement of [
    `insert into heroes (id, key_hash, name, folded_name, body, epoch) values ('al', 'a', 'A', 'A', '', 1), ('bo', 'b', 'B', 'B', '', 1)`,
    `insert into items (uid, hero_id, item, position) values
      ('given', 'al', 'oar', 0), ('found too', 'al', 'oar', 1), ('still owed', 'al', 'gaff', 2), ('found', 'bo', 'oar', 0)`,
    `insert into beacon_rewards (hero_id, round, item, delivered) values ('al', 1, 'oar', 1), ('al', 2, 'gaff', 0)`,
  ]) {
    await writeSql(file, statement);
  }

  await open(Object.keys(migrations));
  expect(runSql(file, 'select uid from items where gift = 1')).toEqual([{ uid: 'given' }]);
});
