import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createBrain } from '@tidewake/bots';
import type { Connection } from '@tidewake/netcode';
import { markersOf } from '@tidewake/schema/internal';
import { groundDistance, pointAhead } from '@tidewake/sim';
import { displace, launchGame, serverSide, sleep, until, visit, walkTo } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { island } from '../../../game/features/island/shared.ts';
import { leversOn } from '../../../game/features/levers/shared.ts';
import { salvage } from '../../../game/features/salvage/shared.ts';
import { useRequest } from '../../../game/features/use/shared.ts';
import { CALM_WORLD, ROOT } from '../../src/index.ts';

const { url } = await launchGame({
  world: {
    ...CALM_WORLD,
    creatures: { spitter: { sightRadius: 0, health: 1 } },
    maps: { cave: { level: { file: 'cave.glb' } } },
  },
  files: { 'cave.glb': await readFile(join(ROOT, 'assets/data/levels/cave.glb')) },
});

async function visitAt(at: { x: number; z: number }) {
  const hero = await visit(url);
  await hero.command('tide low');
  displace(hero, at);
  await until(() => groundDistance(hero.motion, at) < 0.1);
  return hero;
}

const carried = (hero: Connection) => salvage.ownOf(hero.own).carried;
const snapsOf = (hero: Connection) => {
  const reasons: string[] = [];
  hero.onSnap(({ heroId, reason }) => heroId === hero.hero.id && reasons.push(reason));
  return reasons;
};

it('has a cave with a hoard up the stairs and over the bridge, which is dry at high water while its mouth is not', async () => {
  const [door] = markersOf((await visit(url)).island, 'door');
  const hero = await visitAt({ x: door!.x, z: door!.z + 6 });
  const snaps = snapsOf(hero);
  await walkTo(hero, [door!.x, door!.z]);
  await until(() => hero.mapId === 'cave');
  await hero.command('tide high');

  await walkTo(hero, [0.5, -6], [0, -10], [-2, -20], [2, -23]);
  expect(carried(hero), 'the pearl on the bridge overhead').toBe(0);
  await walkTo(
    hero,
    [-3, -11],
    [-7, -9.5],
    [-9, -10.3],
    [-9, -22],
    [-6, -23],
    [11, -23],
    [14.5, -22.5],
    [13, -17],
  );
  await until(() => carried(hero) === 2 * 2 + 2 * 8);
  await walkTo(hero, [11.5, -13.5], [6, -16], [0, -10], [0.5, -6], [0, -1]);
  expect([hero.motion.y, snaps]).toEqual([0, []]);

  await walkTo(hero, [0, 2.5]);
  await until(() => snaps.length > 0 && carried(hero) === 10);
  expect([hero.mapId, snaps]).toEqual(['island', ['TideDeposit']]);
});

it('has a vault that a hero can reach alone by its lever and lift, and that shuts nobody in', async () => {
  const hero = await visit(url);
  const { realm } = serverSide(hero);
  await hero.command('map cave');
  await until(() => hero.mapId === 'cave');
  displace(hero, { x: 4.9, y: 0, z: -27 });
  const liftHeight = () => realm.around(hero.motion).island.floorBelow(4.9, 5, -29)!;
  await until(() => liftHeight() > 3);
  await until(() => liftHeight() < 0.2);
  await walkTo(hero, [4.9, -29]);
  await until(() => hero.motion.y > 3.1);
  await walkTo(hero, [4.9, -32]);

  await hero.request(useRequest, { kind: 'lever', id: leversOn(hero.island)[0]!.id });
  await walkTo(hero, [4, -30.7], [2, -29.5], [-1, -30], [-1, -32.5], [-1, -33.6], [-4, -36]);
  await until(() => carried(hero) === 2 * 8);
  await sleep(3000);
  expect(realm.switches.isOn('vault')).toBe(true);
  await walkTo(hero, [-1, -33], [-1, -30]);
  await until(() => !realm.switches.isOn('vault'));

  displace(hero, { x: 7, y: 3.2, z: -33 });
  await until(() => realm.switches.isOn('vault'));
});

it('has a jetty to walk under at low water, and to stand dry on at high', async () => {
  const { x, y, z, length } = island.layoutOf((await visit(url)).island)!.jetty!;
  const hero = await visitAt({ x: x - 4, z: z + length - 2 });
  const snaps = snapsOf(hero);
  await walkTo(hero, [x + 3, z + length - 2]);
  expect(hero.motion.y).toBeLessThan(y - 2);
  await walkTo(hero, [x + 3, z + length + 8], [x, z + length + 8], [x, z + length - 2]);
  await hero.command('tide high');
  await sleep(3000);
  expect([hero.motion.y, snaps]).toEqual([expect.closeTo(y, 2), []]);
  await walkTo(hero, [x, z - 1]);
});

it('has a wreck with a deck to climb, and a hold that can be left', async () => {
  const wreck = island.layoutOf((await visit(url)).island)!.scenery.find(({ kind }) => kind === 'wreck')!;
  const aboard = (ahead: number, south: number) => {
    const { x, z } = pointAhead(pointAhead(wreck, wreck.yaw, ahead), wreck.yaw - Math.PI / 2, south);
    return [x, z] as const;
  };
  const [x, z] = aboard(4.25, 7);
  const hero = await visitAt({ x, z });
  await walkTo(hero, aboard(4.25, 0), aboard(4, -1.25), aboard(-3, -1.25));
  expect(hero.motion.y - wreck.y).toBeGreaterThan(1.8);
  await walkTo(hero, aboard(0.4, -1.25), aboard(0.2, 0.5));
  await sleep(1000);
  expect(hero.motion.y - wreck.y).toBeLessThan(1);
  await walkTo(hero, aboard(0, 5));
});

it('has a bot go through the door, take the hoard from over the bridge, and come out', async () => {
  const bot = await visitAt({ x: -20, z: 30 });
  // Every third seed makes a bot that goes.
  const brain = createBrain(bot, 3);
  const thinking = setInterval(() => brain.think(performance.now()), 33);
  onTestFinished(() => clearInterval(thinking));
  const maps: string[] = [];
  bot.onMap((id) => maps.push(id));

  await until(() => maps.length === 2, { timeoutMs: 120_000 });
  expect([maps, carried(bot) >= 4 * 8]).toEqual([['cave', 'island'], true]);
});
