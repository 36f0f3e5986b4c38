import { moveToMap } from '@tidewake/server-core';
import { displace, serverSide, until } from '@tidewake/tools/testing';
import { Watcher } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { combat } from '../../combat/shared.ts';
import { creatureRules } from '../shared.ts';
import { RANGE, launchRange, type CreaturesApi } from './archery.ts';

const SPIT = { windUpSeconds: 0.3, cooldownSeconds: 60, projectile: { speed: 60, range: 20, radius: 1 } };

let api: CreaturesApi;
const server = await launchRange({
  // South of z = 10 there is an upper floor, at 2.2.
  floors: [
    { foot: [0, -1, 0], size: [40, 1, 40] },
    { foot: [0, 2.1, 15], size: [40, 0.1, 10] },
  ],
  bow: { starter: 'worn', attack: { projectile: { speed: 24, range: 18 } } },
  world: { maps: { cellar: RANGE } },
  onRoom: (offered) => (api = offered),
});

async function join(at) {
  const watcher = await Watcher.join(server.url);
  onTestFinished(() => watcher.leave());
  const { realm, player } = serverSide(watcher.connection);
  displace(watcher.connection, at);
  const wait = (ticks, from = realm.tick) => until(() => realm.tick >= from + ticks);
  return { watcher, realm, player, wait };
}
type Hero = Awaited<ReturnType<typeof join>>;

function addSpitter(at, rules = {}) {
  const spitter = api.addKind('spitter', creatureRules.parse({ runSpeed: 0, attack: SPIT, ...rules }))(at);
  spitter.mode = 'roaming';
  return spitter;
}

it.each<[string, boolean, (hero: Hero) => unknown]>([
  ['stayed', true, () => {}],
  ['left', false, ({ watcher }) => watcher.leave()],
  ['gone through a door', false, ({ realm, player }) => moveToMap(realm, player, 'cellar')],
])(
  'an arrow lands when its hero has %s, and that it starts a hunt is %s',
  async (_what, hunts, meanwhile) => {
    // The friend keeps the creature awake, from too far to be noticed.
    const [hero] = await Promise.all([join({ x: 0, y: 0, z: 0 }), join({ x: -15, y: 0, z: 0 })]);
    const spitter = addSpitter({ x: 15, y: 0, z: 0 });
    hero.watcher.connection.setIntent({ aim: { x: 1, z: 0 }, attack: true });
    hero.watcher.connection.setIntent({ attack: false });
    await until(() => combat.motionOf(hero.player.motion).strikes > 0);
    await meanwhile(hero);
    await until(() => spitter.health < 30);
    await hero.wait(3);
    expect([spitter.prey !== undefined, spitter.x > 15]).toEqual([hunts, hunts]);
  },
);

it('a creature that is taller than its ceiling shoots on its own floor, and not on the one above', async () => {
  const [above, below] = await Promise.all([join({ x: 3, y: 2.2, z: 15 }), join({ x: 6, y: 0, z: 15 })]);
  addSpitter({ x: 0, y: 0, z: 15 }, { model: { file: 'giant.glb', height: 5 } });
  await until(() => below.player.vitals.health < 100);
  expect(above.player.vitals.health).toBe(100);
});

it('a creature that falls asleep in a wind-up does not strike as it wakes', async () => {
  const { realm, player, wait } = await join({ x: 0, y: 0, z: 0 });
  const rat = addSpitter({ x: 1, y: 0, z: 0 }, { attack: { windUpSeconds: 2 } });
  await until(() => rat.mode === 'windingUp');
  moveToMap(realm, player, 'cellar');
  await wait(16);
  expect([[...api.awake()], rat.mode]).toEqual([[], 'roaming']);
});

it.each([
  ['falls short', { speed: 30, range: 40, gravity: 120 }],
  ['runs out of range on its arc', { speed: 30, range: 13, gravity: 76 }],
])('a creature whose shot %s comes closer, and hits', async (_how, projectile) => {
  const { player } = await join({ x: 0, y: 0, z: 0 });
  const attack = { ...SPIT, windUpSeconds: 0, projectile };
  addSpitter({ x: 11.6, y: 0, z: 0 }, { runSpeed: 10, sightRadius: 12, attack });
  await until(() => player.vitals.health < 100);
  expect(player.vitals.health).toBe(90);
});
