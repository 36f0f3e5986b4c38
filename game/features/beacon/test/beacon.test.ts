import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '@tidewake/netcode';
import { BAG_SIZE } from '@tidewake/schema';
import { createRandom } from '@tidewake/sim';
import { newIdentity, noticesOf, uidOf, until, visit } from '@tidewake/tools/testing';
import { failWrites, runSql, startServer } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { salvage, salvageEvent, scrapRequest } from '../../salvage/shared.ts';
import { NOTHING_WASHED_UP } from '../../salvage/test/carrying.ts';
import { beacon } from '../shared.ts';

const CHEST = 8;

/** With this reach, a chest that a hero drops in camp is picked up and banked where they stand. */
async function start(goal: number) {
  const world = {
    ...NOTHING_WASHED_UP,
    salvage: { ...NOTHING_WASHED_UP.salvage, pickUpRadius: 3.1 },
    beacon: { goal },
    // The smallest map, since each restart builds it again.
    island: { size: 64 },
  };
  const server = await startServer({
    features: [beacon],
    args: ['--dev'],
    world,
  });
  onTestFinished(async () => void (await server.stop()));
  return server;
}

const bankChest = (hero: Connection) => hero.command('drop chest');
const beaconOf = ({ state }: Connection) => ({
  round: beacon.stateOf(state).round,
  progress: beacon.stateOf(state).progress,
});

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
  await until(() => salvage.ownOf(back.own).banked >= confirmed);
});

it('is raised by scrapping found gear, and never by starter gear or its own gifts', async () => {
  const server = await start(CHEST);
  const identity = newIdentity();
  const before = await visit(server.url, identity);
  await bankChest(before);
  const gift = await until(() => before.bag.find(({ item }) => !before.items.get(item)!.starter));
  // It stays a gift after being worn and stored.
  await before.equip(gift.uid);
  await before.leave();
  await server.restart();

  const hero = await visit(server.url, identity);
  await hero.unequip(hero.items.get(gift.item)!.slots.find((slot) => hero.hero.worn[slot] === gift.item)!);
  await until(() => hero.bag.some(({ uid }) => uid === gift.uid));
  for (const { uid } of hero.bag) await hero.request(scrapRequest, { uid });
  await hero.command('drop oar');
  const oar = await until(() => hero.bag.find(({ item }) => item === 'oar'));
  await hero.request(scrapRequest, { uid: oar.uid });

  await expect.poll(() => beaconOf(hero)).toEqual({ round: 2, progress: 3 });
  expect(runSql(server.database, 'select carried, banked from salvage')).toEqual([
    { carried: 0, banked: CHEST + 3 },
  ]);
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
