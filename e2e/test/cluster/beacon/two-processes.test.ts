import { afterAll, expect, it, onTestFinished } from 'vitest';
import { openStorage } from '../../../../apps/server/src/storage/index.ts';
import { silentLog } from '../../../../apps/server/test/storage/storage-behaviour.ts';
import { startServer, until } from '../../../src/index.ts';
import { CALM_WORLD, newIdentity, visit } from '../../../src/storage/visitor.ts';
import { startPostgres } from '../services.ts';

const CHEST = 8;

const postgres = await startPostgres();
afterAll(() => postgres.remove());

/** With this reach, a chest that a hero drops in camp is picked up and banked where they stand. */
async function start(database: string) {
  const world = {
    ...CALM_WORLD,
    salvage: { ...CALM_WORLD.salvage, pickUpRadius: 3.1 },
    beacon: { goal: 30 },
  };
  const server = await startServer({ args: ['--dev'], world, env: { DATABASE_URL: database } });
  onTestFinished(async () => void (await server.stop()));
  return server;
}

it('is one beacon for two processes, lit once, with one gift for everyone there', async () => {
  const database = await postgres.newDatabase();
  const [first, second] = [await start(database), await start(database)];
  const absent = newIdentity();
  await (await visit(first.url, absent)).leave();
  const heroes = [await visit(first.url), await visit(second.url)];
  for (const hero of heroes) await until(() => hero.state.beacon.round === 1);

  await Promise.all(heroes.flatMap((hero) => [hero.command('drop chest'), hero.command('drop chest')]));
  for (const hero of heroes) {
    await expect
      .poll(() => hero.state.beacon.toJSON())
      .toEqual({ round: 2, progress: 4 * CHEST - 30, lit: true });
    await expect.poll(() => hero.bag.length).toBe(4);
  }

  const storage = await openStorage(database, silentLog);
  onTestFinished(() => storage.close());
  const rewards = await storage.transaction((transaction) =>
    transaction.selectFrom('beacon_rewards').select(['hero_id', 'round', 'delivered']).execute(),
  );
  expect(new Set(rewards)).toEqual(
    new Set(heroes.map(({ hero }) => ({ hero_id: hero.id, round: 1, delivered: 1 }))),
  );
});
