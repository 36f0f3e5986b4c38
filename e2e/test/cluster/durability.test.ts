import { island as islandFeature } from '../../../game/features/island/shared.ts';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '@tidewake/netcode';
import type { Slot } from '@tidewake/schema';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { createRandom, wornIds } from '@tidewake/sim';
import { equip, unequip, unpackItems, type Inventory, type StoredItem } from '@tidewake/sim/internal';
import { newIdentity, uidOf, visit, walkAway } from '@tidewake/tools/testing';
import { runSql, serverSpot, writeSql } from '@tidewake/tools/internal/testing';
import { afterAll, describe, expect, it } from 'vitest';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { runServer, scratchFolder, startServer, until } from '../../src/index.ts';
import { belongings } from '../../src/belongings.ts';

const server = await startServer({ args: ['--dev'], world: CALM_WORLD });
afterAll(() => server.stop());

/** A player is told what they wear, but not which of two like rings is on which hand. */
function storedInventory({ hero, items }: Connection): Inventory {
  const sql = 'select uid, item, slot from items where hero_id = ? order by position';
  return unpackItems(runSql<StoredItem>(server.database, sql, hero.id), items).inventory;
}

/** Changes gear as fast as the server answers, ten requests ahead, and keeps what each request should lead to. */
function churn(connection: Connection, start: Inventory, random: () => number) {
  const pick = <Value>(values: readonly Value[]) => values[Math.floor(random() * values.length)]!;
  const history = { states: [start], confirmed: 0 };

  function request(): void {
    const now = history.states.at(-1)!;
    const slots = Object.keys(now.worn) as Slot[];
    const slot = slots.length > 0 && random() < 0.4 ? pick(slots) : undefined;
    const { uid } = pick(now.bag);
    const index = history.states.push(slot ? unequip(now, slot) : equip(now, uid, connection.items)) - 1;
    (slot ? connection.unequip(slot) : connection.equip(uid)).then(
      () => {
        history.confirmed = Math.max(history.confirmed, index);
        request();
      },
      () => {},
    );
  }
  for (let ahead = 0; ahead < 10; ahead++) request();
  return history;
}

it(
  'loses no confirmed change and copies no item over 20 kills during equipping',
  { timeout: 400_000 },
  async () => {
    const random = createRandom(9);
    const gifts = [
      'hauberk',
      'sash',
      'gaff',
      'barrel-lid',
      'cutlass',
      'tricorn',
      'ruby-ring',
      'ruby-ring',
      'pearl-ring',
    ];
    const heroes = await Promise.all(
      [1, 2, 3].map(async () => {
        const identity = newIdentity();
        const connection = await visit(server.url, identity);
        await Promise.all([
          ...gifts.map((id) => connection.command(`give ${id}`)),
          ...(['weapon', 'shirt', 'pants'] as const).map((slot) => connection.unequip(slot)),
        ]);
        const inventory: Inventory = { bag: connection.bag, worn: {} };
        return { identity, connection, inventory };
      }),
    );
    const storedUids = () => runSql(server.database, 'select uid, hero_id from items order by uid');
    const uidsAtStart = storedUids();

    for (let kill = 0; kill < 20; kill++) {
      const histories = heroes.map(({ connection, inventory }) => churn(connection, inventory, random));
      await until(() => histories.every(({ confirmed }) => confirmed > 0));
      await sleep(random() * 150);
      await server.kill();
      await until(() => heroes.every(({ connection }) => connection.status !== 'online'));
      await Promise.all(heroes.map(({ connection }) => connection.leave()));
      await server.restart();

      await Promise.all(
        heroes.map(async (hero, index) => {
          hero.connection = await visit(server.url, hero.identity);
          const { states, confirmed } = histories[index]!;
          hero.inventory = storedInventory(hero.connection);
          // The last confirmed state, or one that a request still under way led to.
          expect(states.slice(confirmed)).toContainEqual(hero.inventory);
          expect(belongings(hero.connection)).toEqual({
            bag: hero.inventory.bag,
            worn: wornIds(hero.inventory),
          });
        }),
      );
    }
    expect(storedUids()).toEqual(uidsAtStart);
  },
);

describe('where a hero stands', () => {
  const savedSpot = (id: string) =>
    JSON.parse(
      runSql<{ place: string }>(server.database, 'select place from heroes where id = ?', id)[0]!.place,
    );

  it('is saved on leaving', async () => {
    const identity = newIdentity();
    const player = await visit(server.url, identity);
    const spot = await walkAway(player, 3);
    await player.command('hurt 25');
    await player.leave();
    const back = await visit(server.url, identity);
    expect(serverSpot(back)).toEqual(spot);
    expect(back.hero.health).toBe(75);
  });

  it('is saved as they play, and outlasts a kill', async () => {
    const player = await visit(server.url);
    const spot = await walkAway(player, 3);
    await expect.poll(() => savedSpot(player.hero.id)).toMatchObject(spot);
    await server.kill();
    await until(() => player.status === 'reconnecting');
    await server.restart();
    await until(() => player.status === 'online');
    expect(serverSpot(player)).toEqual(spot);
  });

  it('is saved at shutdown, for everyone, who then come back by themselves with their gear', async () => {
    const players = await Promise.all([1, 2, 3].map(() => visit(server.url)));
    await Promise.all(players.map((player) => player.equip(uidOf(player, 'straw-hat'))));
    await Promise.all(players.map((player) => player.command('hurt 40')));
    expect(await server.stop()).toBe(0);
    for (const { hero } of players) expect(savedSpot(hero.id)).toMatchObject({ health: 60 });

    await until(() => players.every(({ status }) => status === 'reconnecting'));
    await server.restart();
    await until(() => players.every(({ status }) => status === 'online'));
    for (const player of players) expect(belongings(player).worn.head).toBe('straw-hat');
  });

  it.each([
    ['in the open sea', () => ({ x: 0, z: 98 })],
    ['off the map', () => ({ x: 5000, z: -5000 })],
    [
      'inside a rock',
      ({ island }: Connection) =>
        islandFeature.layoutOf(island)!.scenery.find(({ kind, y }) => kind === 'rock' && y > 3)!,
    ],
    ['not a number', () => ({ x: NaN, z: 0 })],
  ])('is home if the saved spot is %s', async (_, spotOn) => {
    const identity = newIdentity();
    const player = await visit(server.url, identity);
    await player.leave();
    const { x, z } = spotOn(player);
    const place = JSON.stringify({ x, y: 0, z, yaw: 0, health: 100 });
    await writeSql(server.database, 'update heroes set place = ? where id = ?', place, player.hero.id);

    const spot = serverSpot(await visit(server.url, identity));
    expect(Math.hypot(spot.x - player.island.home.x, spot.z - player.island.home.z)).toBeLessThan(2);
  });
});

it('opens a hero whose items and body are not in the data, and gives the items back when they return', async () => {
  const body = { ...DEFAULT_BODY, base: 'knight-of-a-removed-pack' };
  const identity = newIdentity();
  const before = await visit(server.url, identity);
  await before.equip(uidOf(before, 'breastplate'));
  const hat = uidOf(before, 'straw-hat');
  await before.leave();
  await writeSql(
    server.database,
    'update heroes set body = ? where id = ?',
    JSON.stringify(body),
    before.hero.id,
  );

  async function visitWithout(...ids: string[]) {
    const items = before.data.items.items.filter(({ id }) => !ids.includes(id));
    await writeFile(join(server.dataDir, 'items.json'), JSON.stringify({ items }));
    await server.restart();
    return visit(server.url, identity);
  }

  const during = await visitWithout('breastplate', 'straw-hat');
  expect(belongings(during).worn.chest).toBeUndefined();
  expect(during.bag.map(({ item }) => item)).toEqual(['sailcloth-cloak']);
  await expect(during.equip(hat)).rejects.toThrow('do not have');
  await during.equip(uidOf(during, 'sailcloth-cloak'));
  await during.leave();

  const after = await visitWithout();
  expect(belongings(after)).toMatchObject({
    bag: [{ uid: hat, item: 'straw-hat' }],
    worn: { chest: 'breastplate', cloak: 'sailcloth-cloak' },
  });
  expect(after.hero.body).toEqual(body);
});

it('ends with one line, and touches nothing, if the database is not one', async () => {
  const file = join(scratchFolder(), 'notes.db');
  const notes = 'Not a database.\n'.repeat(100);
  await writeFile(file, notes);
  expect(await runServer({ env: { DATABASE_URL: file } })).toEqual({
    code: 1,
    output: `Cannot open the database ${file}: file is not a database.\n`,
  });
  expect(await readFile(file, 'utf8')).toBe(notes);
});
