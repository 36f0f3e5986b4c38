import type { Connection } from '@tidewake/netcode';
import { displace, serverSide, startLink, until, waitTicks } from '@tidewake/tools/testing';
import { Watcher } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { Shots } from '../../combat/shared/shots.ts';
import { creatureRules, sourceOf } from '../shared.ts';
import { launchRange, type CreaturesApi } from './archery.ts';

const GATE_X = 10;
/** It takes a second to get to the gate, in which the gate can open or shut. */
const SLOW = { speed: 10, range: 20, radius: 0.2, gravity: 0, colour: '#ffffff' };

let api: CreaturesApi;
const server = await launchRange({
  floors: [{ foot: [GATE_X, -1, 0], size: [24, 1, 3] }],
  build: (level) =>
    level.animate(level.boxes('Gate', [{ foot: [0, 0, 0], size: [0.02, 3, 3] }]), {
      at: { 0: [GATE_X, 0, 0], 0.1: [GATE_X, 3, 0] },
      switch: 'gate',
    }),
  bow: { starter: 'worn', attack: { projectile: SLOW } },
  world: { privateRooms: true },
  onRoom: (offered) => (api = offered),
});

/** A hero who faces east, in a room of their own, and where their screen shows shots to land. */
async function join(x, isOpen) {
  const link = await startLink({ url: server.url, roundTripMs: 200, jitterMs: 30 });
  const watcher = await Watcher.join(link.url, { room: 'new' });
  onTestFinished(() => watcher.leave().then(link.stop));
  const { connection } = watcher;
  const [shots, landings] = [new Shots(connection), []];
  shots.hostile.set(sourceOf('foe'), SLOW);
  shots.landed.on((at) => landings.push(at.x));
  const frame = watcher.frame.bind(watcher);
  watcher.frame = (nowMs) => {
    const watched = frame(nowMs);
    shots.update();
    return watched;
  };
  const { realm, player } = serverSide(connection);
  realm.switches.set('gate', isOpen);
  displace(connection, { x, y: 0, z: 0 });
  connection.setIntent({ aim: { x: 1, z: 0 } });
  await waitTicks(connection, 20);
  return { connection, realm, player, landings };
}

const addFoe = (x, rules = {}) =>
  Object.assign(
    api.addKind('foe', creatureRules.parse({ runSpeed: 0, sightRadius: 0, ...rules }))({ x, y: 0, z: 0 }),
    {
      mode: 'roaming',
    },
  );

function attack(connection: Connection) {
  connection.setIntent({ attack: true });
  connection.setIntent({ attack: false });
}

it.each([
  ['opens', true, 30 - 12],
  ['shuts', false, 30],
])(
  'an arrow meets a gate that %s during its flight as it is then, on the screen too',
  async (_does, opens, health) => {
    const { connection, realm, landings } = await join(0, !opens);
    const foe = addFoe(GATE_X + 0.5);
    attack(connection);
    realm.switches.set('gate', opens);
    await until(() => landings.length > 0);
    await waitTicks(connection, 10);
    expect([foe.health, landings]).toEqual([health, [expect.closeTo(opens ? SLOW.range : GATE_X, 1)]]);
  },
);

it.each([
  ['stays open', true, 90],
  ['shuts', false, 100],
])("a creature's shot through a gate that %s hurts as the screen shows", async (_does, isOpen, health) => {
  const { connection, realm, player, landings } = await join(GATE_X - 1, true);
  const foe = addFoe(GATE_X + 10, {
    sightRadius: 20,
    attack: { windUpSeconds: 0.1, cooldownSeconds: 60, projectile: SLOW },
  });
  await until(() => foe.mode === 'recovering');
  realm.switches.set('gate', isOpen);
  await waitTicks(connection, 55);
  expect([player.vitals.health, landings.map((x) => x > GATE_X)]).toEqual([health, [!isOpen]]);
});

it('a swing lands through an open gate, and not through a shut one', async () => {
  const { connection, realm } = await join(GATE_X - 0.5, false);
  await connection.unequip('weapon');
  const foe = addFoe(GATE_X + 0.5);
  const hurts = [];
  for (const isOpen of [false, true]) {
    realm.switches.set('gate', isOpen);
    await waitTicks(connection, 20);
    attack(connection);
    await waitTicks(connection, 15);
    hurts.push(foe.health < 30);
  }
  expect(hurts).toEqual([false, true]);
});
