import type { Connection } from '@tidewake/netcode';
import { wound } from '@tidewake/sim';
import { displace, launchGame, serverSide, until, visit, waitTicks } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { plates } from '../shared.ts';

const markers = [6, -6].map((x) => ({ type: 'plate', switch: 'gate', at: [x, 0, 0] }));
const { url } = await launchGame({
  features: [plates],
  world: { island: { home: { x: 0, z: 0 }, markers } },
});

/** Whether the switch is on, once any change has had time to take effect. */
async function isOpen(hero: Connection) {
  await waitTicks(hero, 20);
  return serverSide(hero).realm.switches.isOn('gate');
}

it('holds its switch on until the last hero on any plate has stepped off, left or fallen', async () => {
  const [ann, bo, cy] = [await visit(url), await visit(url), await visit(url)];
  expect(await isOpen(ann)).toBe(false);
  for (const [hero, x] of [
    [ann, 6],
    [bo, 6],
    [cy, -6],
  ] as const)
    displace(hero, { x, z: 0 });
  expect(await isOpen(ann)).toBe(true);

  displace(ann, { x: 7.2, z: 0 });
  await bo.leave();
  expect(await isOpen(ann)).toBe(true);
  const { realm, player } = serverSide(cy);
  wound(player.vitals, 1000, realm.world.vitals);
  expect(await isOpen(ann)).toBe(false);
});

it('stays down through a jump, and does not undo what set its switch on', async () => {
  const hero = await visit(url);
  const { realm, player } = serverSide(hero);
  displace(hero, { x: 6, z: 0 });
  await until(() => realm.switches.isOn('gate'));
  hero.setIntent({ jump: true });
  await until(() => !player.motion.grounded);
  for (let tick = 0; tick < 25; tick++) {
    await waitTicks(hero, 1);
    expect(realm.switches.isOn('gate')).toBe(true);
  }
  hero.setIntent({ jump: false });

  realm.switches.set('gate', true);
  displace(hero, { x: 0, z: 0 });
  expect(await isOpen(hero)).toBe(true);
});
