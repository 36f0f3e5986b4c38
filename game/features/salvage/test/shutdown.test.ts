import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { displace, uidOf, visit } from '@tidewake/tools/testing';
import { launchHere, runSql, scratchFolder } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { ON_THE_FLATS } from '../../flats/test/on-the-flats.ts';
import { salvage, scrapRequest } from '../shared.ts';
import { NOTHING_WASHED_UP } from './carrying.ts';

it('takes no toll from a hero who is in the water when the server stops', async () => {
  const folder = scratchFolder();
  const database = join(folder, 'game.db');
  writeFileSync(
    join(folder, 'world.json'),
    JSON.stringify({ ...NOTHING_WASHED_UP, tide: { sweepAfterSeconds: 600 } }),
  );
  const server = await launchHere(['--data', folder, '--database', database], { features: [salvage] });
  onTestFinished(server.stop);

  const hero = await visit(server.url);
  displace(hero, ON_THE_FLATS);
  await hero.command('give iron-helm');
  await hero.request(scrapRequest, { uid: uidOf(hero, 'iron-helm') });
  await hero.command('tide high');
  await server.stop();
  expect(runSql(database, 'select carried from salvage')).toEqual([{ carried: 5 }]);
});
