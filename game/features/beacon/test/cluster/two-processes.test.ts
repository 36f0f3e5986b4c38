import { startPostgres, startServer, until } from '@tidewake/e2e';
import { openStorage } from '@tidewake/server-core/internal';
import { newIdentity, visit } from '@tidewake/tools/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { silentLog } from '../../../../../packages/server-core/test/storage/test-claims.ts';
import { NOTHING_WASHED_UP } from '../../../salvage/test/carrying.ts';
import type { BeaconTables } from '../../server/migrations.ts';
import { beacon } from '../../shared.ts';

const CHEST = 8;

const postgres = await startPostgres();
afterAll(() => postgres.remove());

/** With this reach, a chest that a hero drops in camp is picked up and banked where they stand. */
async function start(database: string) {
  const world = {
    ...NOTHING_WASHED_UP,
    salvage: { ...NOTHING_WASHED_UP.salvage, pickUpRadius: 3.1 },
    beacon: { goal: 30 },
  };
  const server = await startServer({
    features: [beacon],
    args: ['--dev'],
    world,
    env: { DATABASE_URL: database },
  });
  onTestFinished(async () => void (await server.stop()));
  return server;
}

it('is one beacon for two processes, lit once, with one gift for everyone there', async () => {
  const database = await postgres.newDatabase();
  const [first, second] = [await start(database), await start(database)];
  const absent = newIdentity();
  await (await visit(first.url, absent)).leave();
  const heroes = [await visit(first.url), await visit(second.url)];
  for (const hero of heroes) await until(() => beacon.stateOf(hero.state).round === 1);

  await Promise.all(heroes.flatMap((hero) => [hero.command('drop chest'), hero.command('drop chest')]));
  for (const hero of heroes) {
    await expect
      .poll(() => beacon.stateOf(hero.state).toJSON())
      .toEqual({ round: 2, progress: 4 * CHEST - 30, lit: true });
    await expect.poll(() => hero.bag.length).toBe(4);
  }

  const storage = await openStorage(database, silentLog);
  onTestFinished(() => storage.close());
  const rewards = await storage.transaction((transaction) =>
    transaction
      .withTables<BeaconTables>()
      .selectFrom('beacon_rewards')
      .select(['hero_id', 'round', 'delivered'])
      .execute(),
  );
  expect(new Set(rewards)).toEqual(
    new Set(heroes.map(({ hero }) => ({ hero_id: hero.id, round: 1, delivered: 1 }))),
  );
});
