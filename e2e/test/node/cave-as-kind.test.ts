import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createBrain } from '@tidewake/bots';
import type { Connection } from '@tidewake/netcode';
import { markersOf } from '@tidewake/schema/internal';
import {
  closeEmptyRooms,
  displace,
  launchGame,
  serverSide,
  until,
  visit,
  waitTicks,
} from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { beacon } from '../../../game/features/beacon/shared.ts';
import { creatures } from '../../../game/features/creatures/shared.ts';
import { salvage } from '../../../game/features/salvage/shared.ts';
import { carryChestTo, lossesOf, lying } from '../../../game/features/salvage/test/carrying.ts';
import { ROOT } from '../../src/index.ts';

const CAVE = 1;

const { url } = await launchGame({
  world: {
    creatures: { spitter: { sightRadius: 0, health: 1 } },
    crabs: { sightRadius: 0 },
    beacon: { goal: 8 },
    maps: { cave: { level: { file: 'cave.glb' } } },
    rooms: { dungeon: { maps: ['cave'] } },
  },
  files: { 'cave.glb': await readFile(join(ROOT, 'assets/data/levels/cave.glb')) },
});

const carried = (hero: Connection) => salvage.ownOf(hero.own).carried;
const mapsOfPickups = (hero: Connection) => new Set([...lying(hero).values()].map(({ map = 0 }) => map));

async function goTo(hero: Connection, mapId: string, spawn = '') {
  await hero.command(`map ${mapId} ${spawn}`);
  await until(() => hero.mapId === mapId);
  await waitTicks(hero, 12);
}

it("stocks each room's own maps, and moves the sea only where there is one", async () => {
  const [outside, inside] = [await visit(url), await visit(url)];
  await goTo(inside, 'cave');
  expect([mapsOfPickups(outside), mapsOfPickups(inside)]).toEqual([new Set([0]), new Set([CAVE])]);
  const { state } = serverSide(inside).realm;
  expect(new Set([...creatures.stateOf(state).live.values()].map(({ kind }) => kind))).toEqual(
    new Set(['spitter']),
  );
  expect([outside, inside].map((hero) => Boolean(hero.state.waterCourse))).toEqual([true, false]);
});

it('takes no toll from a hero who goes in from the sea, or who comes out into it', async () => {
  const [stayer, hero] = [await visit(url), await visit(url)];
  const losses = lossesOf(hero);
  const snaps: string[] = [];
  hero.onSnap(({ reason }) => snaps.push(reason));
  await carryChestTo(
    hero,
    markersOf(hero.island, 'spawn').find(({ name }) => name === 'cave-mouth')!,
  );
  await stayer.command('tide high');
  await waitTicks(hero, 20);
  await goTo(hero, 'cave');
  await goTo(hero, 'island', 'cave-mouth');
  await waitTicks(hero, 60);
  expect([carried(hero) >= 8, losses, serverSide(hero).player.hero.snapReason]).toEqual([
    true,
    [],
    'TideRescue',
  ]);
  expect(snaps).not.toContain('TideDeposit');
});

it('gives the loot of a marker once, though a new room has it again', async () => {
  const hero = await visit(url);
  await goTo(hero, 'cave');
  const chest = salvage.markersOf(hero.island, 'loot').find(({ kind }) => kind === 'chest')!;
  const [first, stock] = [serverSide(hero).realm, lying(hero).size];
  displace(hero, chest);
  await waitTicks(hero, 12);
  const haul = carried(hero);
  expect(haul).toBeGreaterThan(0);

  await goTo(hero, 'island', 'cave-mouth');
  await closeEmptyRooms();
  await goTo(hero, 'cave');
  const before = carried(hero);
  displace(hero, chest);
  await waitTicks(hero, 12);
  expect([serverSide(hero).realm === first, lying(hero).size, carried(hero)]).toEqual([false, stock, before]);
  expect(before).toBeGreaterThanOrEqual(haul);
});

it("gives the beacon's gift to a hero in the cave's room, once", async () => {
  const [banker, hero] = [await visit(url), await visit(url)];
  await goTo(hero, 'cave');
  const [bag, { round }] = [hero.bag.length, beacon.stateOf(hero.state)];
  await carryChestTo(banker, { x: -20, z: 30 });
  displace(banker, banker.island.home);
  await until(() => beacon.stateOf(hero.state).round > round && hero.bag.length === bag + 1);
  await goTo(hero, 'island');
  expect(hero.bag).toHaveLength(bag + 1);
});

it('has a bot go through the door, gather there, and come out', async () => {
  const bot = await visit(url);
  await bot.command('tide low');
  const [door] = markersOf(bot.island, 'door');
  displace(bot, { x: door!.x, z: door!.z + 6 });
  // Every third seed makes a bot that goes.
  const brain = createBrain(bot, 3);
  const thinking = setInterval(() => brain.think(performance.now()), 33);
  onTestFinished(() => clearInterval(thinking));
  await until(() => bot.mapId === 'cave');
  const brought = carried(bot);
  await until(() => carried(bot) > brought, { timeoutMs: 30_000 });
  lying(bot).clear();
  await until(() => bot.mapId === 'island', { timeoutMs: 30_000 });
});
