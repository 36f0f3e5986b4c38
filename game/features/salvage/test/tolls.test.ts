import { displace, launchGame, newIdentity, noticesOf, uidOf, until, visit } from '@tidewake/tools/testing';
import { failWrites, runSql } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { ON_THE_FLATS } from '../../flats/test/on-the-flats.ts';
import { salvage, scrapRequest } from '../shared.ts';
import { NOTHING_WASHED_UP } from './carrying.ts';

const server = await launchGame({
  features: [salvage],
  world: {
    ...NOTHING_WASHED_UP,
    vitals: { ...NOTHING_WASHED_UP.vitals, downedSeconds: 0.3, deadSeconds: 0.3 },
  },
  args: ['--log-level=silent'],
});

const stored = (heroId: string) =>
  runSql(server.database, 'select carried, banked from salvage where hero_id = ?', heroId)[0];

/** A hero who carries 5, from a scrapped helm, and whose toll for `command` could not be written. */
async function inDebt(command: string) {
  const identity = newIdentity();
  const hero = await visit(server.url, identity);
  const notices = noticesOf(hero);
  await hero.command('tide low');
  displace(hero, ON_THE_FLATS);
  await hero.command('give iron-helm');
  await hero.request(scrapRequest, { uid: uidOf(hero, 'iron-helm') });
  const mend = await failWrites(server.database, 'insert on salvage');
  await hero.command(command);
  await until(() => notices.length > 0);
  expect(stored(hero.hero.id)).toEqual({ carried: 5, banked: 0 });
  return { hero, identity, id: hero.hero.id, mend };
}

it.each([
  ['tide high', 3],
  ['hurt 100', 0],
])('takes the toll for "%s" from a hero who left while it could not be written', async (command, carried) => {
  const { hero, id, mend } = await inDebt(command);
  await hero.leave();
  await mend();
  await expect.poll(() => stored(id)).toEqual({ carried, banked: 0 });
});

it('takes an unpaid toll before another tab takes the hero over', async () => {
  const { identity, id, mend } = await inDebt('hurt 100');
  await expect(visit(server.url, identity)).rejects.toThrow('Try again in a moment.');
  await mend();
  await visit(server.url, identity);
  expect(stored(id)).toEqual({ carried: 0, banked: 0 });
});
