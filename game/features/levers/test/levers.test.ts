import type { Connection } from '@tidewake/netcode';
import { displace, launchGame, serverSide, until, visit, waitTicks } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { useRequest } from '../../use/shared.ts';
import { levers, leversOn } from '../shared.ts';

const markers = [
  { type: 'lever', switch: 'gate', at: [0, 0, 0] },
  { type: 'lever', switch: 'gate', at: [0, 0, 0.5] },
  { type: 'lever', switch: 'gate', seconds: 1, at: [0, 0, -0.5] },
];
const [FIRST, SECOND, TIMED] = [0, 1, 2];
const { url } = await launchGame({
  features: [levers],
  world: { island: { home: { x: 0, z: 0 }, markers } },
});

async function visitLevers() {
  const hero = await visit(url);
  displace(hero, { x: 1, z: 0 });
  return hero;
}

const idOf = (hero: Connection, lever: number) => leversOn(hero.island)[lever]!.id;
const pull = (hero: Connection, lever: number, intent?: string) =>
  hero.request(useRequest, { kind: 'lever', id: idOf(hero, lever), intent });
const handles = (hero: Connection) =>
  [FIRST, SECOND, TIMED].map((lever) => levers.stateOf(hero.state).pulled.has(idOf(hero, lever)));
const isOpen = (hero: Connection) => serverSide(hero).realm.switches.isOn('gate');

it('turns its switch over once, for a double tap and for two heroes who mean the same', async () => {
  const [ann, bo] = [await visitLevers(), await visitLevers()];
  await Promise.all([pull(ann, FIRST), pull(ann, FIRST)]);
  expect(handles(ann)).toEqual([true, true, false]);
  await waitTicks(ann, 20);
  await pull(bo, SECOND, 'on');
  expect([handles(bo), isOpen(bo)]).toEqual([[true, true, false], true]);

  await pull(bo, SECOND, 'off');
  expect(handles(bo)).toEqual([false, false, false]);
  await until(() => !isOpen(bo));
});

it('holds its switch on for its seconds, counted from the last pull', async () => {
  const hero = await visitLevers();
  const { realm } = serverSide(hero);
  await pull(hero, TIMED);
  await until(() => isOpen(hero));
  const pulledMs = realm.nowMs;
  await pull(hero, TIMED);
  await until(() => !handles(hero)[TIMED]);
  expect((realm.nowMs - pulledMs) / 1000).toBeCloseTo(1.1, 0);
  await until(() => !isOpen(hero));
});

it('leaves on a switch that another lever has turned on, when its time is up', async () => {
  const hero = await visitLevers();
  await pull(hero, TIMED);
  await pull(hero, FIRST);
  await waitTicks(hero, 50);
  expect([handles(hero), isOpen(hero)]).toEqual([[true, true, false], true]);
});
