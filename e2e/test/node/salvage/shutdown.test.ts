import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scrapRequest } from '@tidewake/schema';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../src/build.ts';
import { ON_THE_FLATS } from '../../../src/game/local-game.ts';
import { displace, launchHere } from '../../../src/netcode/local-server.ts';
import { runSql } from '../../../src/storage/sqlite-file.ts';
import { CALM_WORLD, uidOf, visit } from '../../../src/storage/visitor.ts';

it('takes no toll from a hero who is in the water when the server stops', async () => {
  const folder = scratchFolder();
  const database = join(folder, 'game.db');
  writeFileSync(
    join(folder, 'world.json'),
    JSON.stringify({ ...CALM_WORLD, tide: { sweepAfterSeconds: 600 } }),
  );
  const server = await launchHere(['--data', folder, '--database', database]);
  onTestFinished(server.stop);

  const hero = await visit(server.url);
  displace(hero, ON_THE_FLATS);
  await hero.command('give iron-helm');
  await hero.request(scrapRequest, { uid: uidOf(hero, 'iron-helm') });
  await hero.command('tide high');
  await server.stop();
  expect(runSql(database, 'select carried from salvage')).toEqual([{ carried: 5 }]);
});
