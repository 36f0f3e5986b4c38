import { startPostgres, startServer, until } from '@tidewake/e2e';
import { newIdentity, visit } from '@tidewake/tools/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { groups, leaveRequest } from '../../shared.ts';
import { accept, formGroup, friendIds, idsOf, invite, listed } from '../grouping.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

it('is one group on two processes, which race for its last place, and outlasts a kill', async () => {
  const env = { DATABASE_URL: await postgres.newDatabase() };
  const start = () => startServer({ features: [groups], world: { groups: { size: 3 } }, env });
  const [first, second] = [await start(), await start()];
  onTestFinished(async () => void (await Promise.all([first.stop(), second.stop()])));
  const [alsHero, bosHero] = [newIdentity(), newIdentity()];
  const al = await visit(first.url, alsHero);
  await formGroup(al, await visit(first.url, bosHero));

  const bo = await visit(second.url, bosHero);
  await until(() => [listed(al, bo), listed(bo, al)].every((each) => each?.whereabouts === 'elsewhere'));

  const guests = [await visit(first.url), await visit(second.url)];
  await Promise.all([invite(al, guests[0]), invite(bo, guests[1])]);
  const outcomes = await Promise.allSettled([accept(guests[0], al), accept(guests[1], bo)]);
  const winners = guests.filter((_, index) => outcomes[index].status === 'fulfilled');
  expect(winners).toHaveLength(1);
  await until(() => friendIds(al).length === 2 && friendIds(bo).length === 2);
  await winners[0].request(leaveRequest, {});
  await until(() => friendIds(al).length === 1 && friendIds(bo).length === 1);

  await first.kill();
  const alAgain = await visit(second.url, alsHero);
  await expect.poll(() => [friendIds(alAgain), listed(bo, al)?.whereabouts]).toEqual([idsOf(bo), 'here']);
});
