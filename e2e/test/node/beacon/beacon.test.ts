import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '@tidewake/netcode';
import { BAG_SIZE, salvageEvent } from '@tidewake/schema';
import { createRandom } from '@tidewake/sim';
import { expect, it, onTestFinished } from 'vitest';
import { noticesOf } from '../../../src/game/local-game.ts';
import { startServer, until } from '../../../src/index.ts';
import { failWrites, runSql } from '../../../src/storage/sqlite-file.ts';
import { CALM_WORLD, newIdentity, uidOf, visit } from '../../../src/storage/visitor.ts';

const CHEST = 8;

/** With this reach, a chest that a hero drops in camp is picked up and banked where they stand. */
async function start(goal: number, database?: string) {
  const world = { ...CALM_WORLD, salvage: { ...CALM_WORLD.salvage, pickUpRadius: 3.1 }, beacon: { goal } };
  const server = await startServer({
    args: ['--dev'],
    world,
    env: database ? { DATABASE_URL: database } : {},
  });
  onTestFinished(async () => void (await server.stop()));
  return server;
}

const bankChest = (hero: Connection) => hero.command('drop chest');
const beaconOf = ({ state: { beacon } }: Connection) => ({ round: beacon.round, progress: beacon.progress });

it('keeps all that was confirmed as banked through kill -9, and the beacon in step with it', async () => {
  const server = await start(50);
  const identity = newIdentity();
  const random = createRandom(4);
  let confirmed = 0;

  for (let kills = 0; kills < 5; kills++) {
    const hero = await visit(server.url, identity);
    const before = confirmed;
    // A hero picks up before banking, so chests that came faster than the disk would never be banked.
    hero.on(salvageEvent, ({ change, amount }) => {
      if (change !== 'banked') return;
      confirmed += amount;
      bankChest(hero).catch(() => {});
    });
    await bankChest(hero);
    await until(() => confirmed > before + 2 * CHEST);
    await sleep(random() * 200);
    await server.kill();
    await hero.leave();

    const [stored] = runSql<{ banked: number; built: number; lit: number; rewards: number }>(
      server.database,
      `select banked, (round - 1) * 50 + progress as built, round - 1 as lit,
        (select coalesce(max(round), 0) from beacon_rewards) as rewards from salvage, beacon`,
    );
    expect(stored!.banked).toBeGreaterThanOrEqual(confirmed);
    expect(stored!.built).toBe(stored!.banked);
    expect(stored!.rewards).toBe(stored!.lit);
    confirmed = stored!.banked;
    await server.restart();
  }

  const back = await visit(server.url, identity);
  await until(() => back.state.own.get(back.hero.id)!.banked >= confirmed);
});

it('is one beacon for two processes, lit once, with one gift for everyone there', async () => {
  const first = await start(30);
  const second = await start(30, first.database);
  const absent = newIdentity();
  await (await visit(first.url, absent)).leave();
  const heroes = [await visit(first.url), await visit(second.url)];
  for (const hero of heroes) await until(() => hero.state.beacon.round === 1);

  await Promise.all(heroes.flatMap((hero) => [bankChest(hero), bankChest(hero)]));
  for (const hero of heroes) {
    await expect.poll(() => beaconOf(hero)).toEqual({ round: 2, progress: 4 * CHEST - 30 });
    await expect.poll(() => hero.bag.length).toBe(4);
    expect(hero.state.beacon.lit).toBe(true);
  }
  const rewards = runSql(
    first.database,
    'select hero_id, round, delivered from beacon_rewards order by hero_id',
  );
  const ids = heroes.map(({ hero }) => hero.id).toSorted();
  expect(rewards).toEqual(ids.map((id) => ({ hero_id: id, round: 1, delivered: 1 })));
});

it('keeps the gift of a hero whose bag is full, through a restart, until there is room', async () => {
  const server = await start(CHEST);
  const identity = newIdentity();
  const hero = await visit(server.url, identity);
  const notices = noticesOf(hero);
  await Promise.all(Array.from({ length: BAG_SIZE - hero.bag.length }, () => hero.command('give stick')));
  await bankChest(hero);
  await until(() => notices.includes('The beacon has a gift for you. Make room in your bag.'));
  await hero.leave();
  await server.restart();

  const back = await visit(server.url, identity);
  await back.equip(uidOf(back, 'straw-hat'));
  const gifts = () => back.bag.filter(({ item }) => !back.items.get(item)!.starter);
  await expect.poll(() => gifts().length).toBe(1);
  expect(runSql(server.database, 'select item, delivered from beacon_rewards')).toEqual([
    { item: gifts()[0]!.item, delivered: 1 },
  ]);
});

it('banks nothing when the beacon cannot be raised, and all of it afterward', async () => {
  const server = await start(100);
  const hero = await visit(server.url);
  const notices = noticesOf(hero);
  const mend = await failWrites(server.database, 'update on beacon');
  await bankChest(hero);
  await until(() => notices.length > 0);
  expect(runSql(server.database, 'select carried, banked from salvage')).toEqual([
    { carried: CHEST, banked: 0 },
  ]);

  await mend();
  await expect.poll(() => beaconOf(hero)).toEqual({ round: 1, progress: CHEST });
});
