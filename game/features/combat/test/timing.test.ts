import { RESPAWN, defineFeature } from '@tidewake/schema';
import { defineServer, moveToMap, snapHero } from '@tidewake/server-core';
import type { ServerPart } from '@tidewake/server-core/internal';
import { wound } from '@tidewake/sim';
import { createVitals } from '@tidewake/sim/internal';
import { LevelFile } from '@tidewake/tools/internal/levels';
import { displace, launchGame, serverSide, uidOf, until } from '@tidewake/tools/testing';
import { Watcher } from '@tidewake/tools/internal/testing';
import { randomUUID } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import combatServer from '../server.ts';
import { combat } from '../shared.ts';
import { Shots } from '../shared/shots.ts';

const HERE = { x: 0, y: 0, z: 0 };
const WIND_UP_TICKS = 12;
const weapon = (id, damage, attack) => ({
  id,
  name: id,
  slots: ['weapon'],
  damage,
  parts: ['stick'],
  colours: { main: '#ffffff' },
  starter: 'bag',
  attack,
});
const ITEMS = [
  weapon('dagger', 3, { windUpSeconds: 0.4, cooldownSeconds: 0.1 }),
  weapon('maul', 100, { cooldownSeconds: 3 }),
  weapon('bow', 12, { windUpSeconds: 0.4, cooldownSeconds: 2, projectile: { speed: 4 } }),
  { ...weapon('hat', 0), slots: ['head'] },
];

let api: typeof combatServer extends ServerPart<infer _Types, infer Api> ? Api : never;
const range = defineFeature({ name: 'range', requires: [combat] });
const rangeServer = defineServer(range, {
  setup(_realm, { use }) {
    api = use(combatServer);
    return {};
  },
});
const level = new LevelFile();
level.boxes('floor', [{ foot: [0, -1, 0], size: [30, 1, 30] }]);
const map = { level: { file: 'level.glb' }, home: { x: 0, z: 0 } };
const server = await launchGame({
  features: [range],
  parts: [rangeServer],
  world: { island: map, maps: { cellar: map } },
  files: { 'level.glb': await level.toGlb(), 'items.json': Buffer.from(JSON.stringify({ items: ITEMS })) },
});

/** A hero who faces east, where a foe stands on each map. `blows` are what those have been dealt. */
async function join(identity = {}) {
  const watcher = await Watcher.join(server.url, identity);
  onTestFinished(() => watcher.leave());
  const { connection } = watcher;
  const { realm, player } = serverSide(connection);
  const blows = [];
  for (const index of [0, 1])
    api.foes.add({
      at: { x: 1.5, y: 0, z: 0, map: index },
      radius: 0.5,
      hit: (_by, damage) => !blows.push(damage),
    });
  displace(connection, HERE);
  connection.setIntent({ aim: { x: 1, z: 0 } });
  const wait = (ticks, from = realm.tick) => until(() => realm.tick >= from + ticks);
  return { watcher, connection, realm, player, blows, wait };
}

async function windUp(item, identity?) {
  const hero = await join(identity);
  const { connection, player } = hero;
  await connection.equip(uidOf(connection, item));
  connection.setIntent({ attack: true });
  connection.setIntent({ attack: false });
  await until(() => combat.motionOf(player.motion).swingSteps < WIND_UP_TICKS, { everyMs: 5 });
  return hero;
}

type Hero = Awaited<ReturnType<typeof join>>;

it.each<[string, number[], (hero: Hero) => unknown]>([
  ['puts on a hat', [3], ({ connection }) => connection.equip(uidOf(connection, 'hat'))],
  ['takes up a maul', [], ({ connection }) => connection.equip(uidOf(connection, 'maul'))],
  ['puts it away', [], ({ connection }) => connection.unequip('weapon')],
  ['goes through a door', [], ({ realm, player }) => moveToMap(realm, player, 'cellar')],
  ['is snapped', [], ({ realm, player }) => snapHero(realm, player, RESPAWN, HERE)],
  [
    'falls and is helped up',
    [],
    async ({ realm: { world }, player: { vitals }, wait }) => {
      wound(vitals, 1000, world.vitals);
      await wait(3);
      Object.assign(vitals, createVitals(50, world.vitals));
    },
  ],
])('a hero who winds up with a dagger and then %s deals %j', async (_what, dealt, meanwhile) => {
  const hero = await windUp('dagger');
  await meanwhile(hero);
  await hero.wait(WIND_UP_TICKS + 4);
  expect(hero.blows).toEqual(dealt);
});

it('a hero who leaves in a wind-up does not strike on their return', async () => {
  const identity = { name: 'Al', key: randomUUID() };
  await (await windUp('dagger', identity)).watcher.leave();
  const { blows, wait } = await join(identity);
  await wait(WIND_UP_TICKS + 4);
  expect(blows).toEqual([]);
});

it('a shot that winds up in a hidden tab is fired then, and not again on return', async () => {
  const { watcher, connection, blows, wait } = await windUp('bow');
  const shots = new Shots(connection);
  watcher.pause();
  await wait(3 * WIND_UP_TICKS);
  expect(blows).toEqual([12]);

  watcher.frame();
  expect(shots.update()).toEqual([]);
  watcher.resume();
  await wait(WIND_UP_TICKS);
  expect(blows).toEqual([12]);
});

it("a foe's shot does not hit one who arrives where it has been", async () => {
  const { connection, realm, player, wait } = await join();
  displace(connection, { ...HERE, z: 9 });
  const launch = { x: -3, y: 0.9, z: 0, yaw: 0, pitch: 0 };
  const spit = () => api.shoot('spit', launch, { speed: 30, range: 12, radius: 2, gravity: 0 }, 10);
  spit();
  await wait(6);
  const { player: newcomer, connection: other } = await join();
  snapHero(realm, player, RESPAWN, HERE);
  await wait(15);
  expect([player, newcomer].map(({ vitals }) => vitals.health)).toEqual([100, 100]);

  displace(other, { ...HERE, z: 9 });
  spit();
  await until(() => player.vitals.health === 90);
});
