import { startPostgres } from '@tidewake/e2e';
import { openStorage } from '@tidewake/server-core/internal';
import { migrations } from '../../server/migrations.ts';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { newClaim, silentLog } from '../../../../../packages/server-core/test/storage/test-claims.ts';
import { promiseRewards, raiseBeacon, readBeacon, readOwedRewards } from '../../server/records.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

it('lights each round once, and rewards each hero once for it, under racing deposits from two processes', async () => {
  const location = await postgres.newDatabase();
  const storages = [
    await openStorage(location, silentLog, { beacon: migrations }),
    await openStorage(location, silentLog, { beacon: migrations }),
  ];
  onTestFinished(async () => void (await Promise.all(storages.map((storage) => storage.close()))));
  const heroes = await Promise.all(
    [...storages, ...storages, ...storages].map((storage) => storage.claimHero(newClaim())),
  );

  // Six heroes bank 7 five times each: 210, which is four goals of 50 and 10 over.
  const lit = await Promise.all(
    heroes.flatMap((hero) =>
      Array.from({ length: 5 }, () =>
        hero.write(async (transaction) => {
          const round = await raiseBeacon(transaction, 7, 50);
          if (round)
            await promiseRewards(
              transaction,
              heroes.map(({ id }) => ({ hero_id: id, round, item: 'oar' })),
            );
          return round;
        }),
      ),
    ),
  );
  expect(lit.filter((round) => round !== undefined).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4]);
  expect(await storages[0]!.transaction(readBeacon)).toEqual({ round: 5, progress: 10 });
  for (const hero of heroes) {
    const owed = await hero.write((transaction) => readOwedRewards(transaction, hero.id));
    expect(owed.map(({ round }) => round)).toEqual([1, 2, 3, 4]);
  }
});
