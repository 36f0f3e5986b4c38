import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection } from '@tidewake/netcode';
import { depthAt, groundDistance } from '@tidewake/sim';
import {
  displace,
  mapWith,
  newIdentity,
  sleep,
  startLink,
  useSteadyClock,
  visit,
  waitTicks,
  worldWith,
} from '@tidewake/tools/testing';
import {
  Watcher,
  engineSide,
  joinOptionsFor,
  launchHere,
  runSql,
  serverSpot,
  writeSql,
} from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { ON_THE_FLATS } from '../../../../game/features/flats/test/on-the-flats.ts';
import { salvage } from '../../../../game/features/salvage/shared.ts';
import { carryChestTo, lossesOf } from '../../../../game/features/salvage/test/carrying.ts';
import { CALM_WORLD } from '../../../src/calm-world.ts';
import { featuresInPlay, scratchFolder, freePort, until } from '../../../src/index.ts';
import { reserveSeat } from '../../../src/seats.ts';

useSteadyClock();

const PUDDLE = { x: -10, z: 52 };
const OPEN_SEA = { x: 0, z: 98 };

async function startGame() {
  const folder = scratchFolder();
  const database = join(folder, 'game.db');
  const port = await freePort();
  function start(world: object) {
    writeFileSync(join(folder, 'world.json'), JSON.stringify({ ...CALM_WORLD, ...world }));
    return launchHere(['--data', folder, '--database', database, '--port', `${port}`]);
  }
  let server = await start({});
  onTestFinished(() => server.stop());

  return {
    url: server.url,
    stop: () => server.stop(),
    /** Resolves once these players have come back by themselves. `meanwhile` is given the database's file. */
    async restart(players: Connection[], world = {}, meanwhile?: (database: string) => Promise<void>) {
      const rooms = players.map(({ room }) => room);
      await server.stop();
      await meanwhile?.(database);
      server = await start(world);
      await until(() => players.every(({ room }) => !rooms.includes(room)));
    },
    salvageOf: ({ hero }: Connection) =>
      runSql<{ carried: number; banked: number }>(
        database,
        'select carried, banked from salvage where hero_id = ?',
        hero.id,
      )[0]!,
  };
}

it('carries on from a play state that has no fields for movers', async () => {
  const game = await startGame();
  const hero = await visit(game.url);
  displace(hero, PUDDLE);
  await waitTicks(hero, 5);
  await game.restart([hero], {}, async (database) => {
    const [{ stay }] = runSql<{ stay: string }>(database, 'select stay from heroes');
    const { mover, pushX, pushZ, crushed, ...motion } = JSON.parse(stay).motion;
    expect([mover, pushX, pushZ, crushed]).toEqual([-1, 0, 0, false]);
    await writeSql(database, 'update heroes set stay = ?', JSON.stringify({ ...JSON.parse(stay), motion }));
  });
  await waitTicks(hero, 5);
  const { motion } = engineSide(hero).player;
  expect(groundDistance(motion, PUDDLE)).toBeLessThan(0.01);
  expect(motion).toMatchObject({ mover: -1, pushX: 0, pushZ: 0, crushed: false, alive: true });
});

it('leaves a hero who stands in a puddle there, with their salvage', async () => {
  const game = await startGame();
  const hero = await visit(game.url);
  await carryChestTo(hero, PUDDLE);
  await waitTicks(hero, 5);
  expect(depthAt(engineSide(hero).realm, PUDDLE)).toBeGreaterThan(0);
  const shown = new Set<number>();
  const watch = setInterval(() => shown.add(salvage.ownOf(hero.own).carried), 1);
  onTestFinished(() => clearInterval(watch));
  let arrivals = 0;
  hero.onArrival(() => arrivals++);

  await game.restart([hero]);
  await waitTicks(hero, 15);
  expect(serverSpot(hero)).toEqual(PUDDLE);
  expect(game.salvageOf(hero)).toEqual({ carried: 8, banked: 0 });
  expect(arrivals).toBe(0);
  expect([...shown]).toEqual([8]);
});

it('leaves a hero who is down down, with 1 s left, for a friend who is back 2 s later to help up', async () => {
  const game = await startGame();
  const link = await startLink({ url: game.url });
  onTestFinished(() => link.stop());
  const [hero, friend] = [await visit(game.url), await visit(link.url)];
  await carryChestTo(hero, ON_THE_FLATS);
  displace(friend, { ...ON_THE_FLATS, x: ON_THE_FLATS.x + 1 });
  await hero.command('hurt 100');
  engineSide(hero).player.vitals.stepsLeft = 30;

  const plugIn = link.unplug();
  await game.restart([hero]);
  await sleep(2000);
  const { vitals } = engineSide(hero).player;
  expect(vitals).toMatchObject({ life: 'downed', stepsLeft: 30 });
  plugIn();
  await until(() => vitals.life === 'alive');
  expect(serverSpot(hero)).toEqual(ON_THE_FLATS);
  expect(game.salvageOf(hero)).toEqual({ carried: 8, banked: 0 });
});

it.each([
  ['whom the flood has just reached', ON_THE_FLATS, 3],
  ['who has waded out too far to get back', OPEN_SEA, 25],
])('does not save a hero %s', async (_who, spot, ticks) => {
  const game = await startGame();
  const hero = await visit(game.url);
  const losses = lossesOf(hero);
  await carryChestTo(hero, ON_THE_FLATS);
  displace(hero, spot);
  await hero.command('tide high');
  await waitTicks(hero, ticks);
  expect(engineSide(hero).player.motion.snaps).toBe(0);

  await game.restart([hero]);
  await until(() => losses.length > 0);
  expect(losses).toEqual([{ amount: 4, cause: 'tide' }]);
});

it('does not wait for a seat that is reserved, or one that is held', async () => {
  const game = await startGame();
  const link = await startLink({ url: game.url });
  onTestFinished(() => link.stop());
  const [hero, dropped] = [await visit(game.url), await visit(link.url)];
  const { player } = engineSide(dropped);
  link.unplug();
  await until(() => !player.client);
  expect((await reserveSeat(game.url, joinOptionsFor(hero, newIdentity()), hero.roomCode)).ok).toBe(true);

  const startMs = performance.now();
  await game.stop();
  expect(performance.now() - startMs).toBeLessThan(900);
});

it('takes no toll from a hero who left dry land that a new seed has put under the flood', async () => {
  const game = await startGame();
  const identity = newIdentity();
  const hero = await visit(game.url, identity);
  const world = { island: { seed: 8 } };
  const demo = await featuresInPlay();
  const reseeded = await mapWith(demo, worldWith(demo, world));
  const spots = Array.from({ length: 1600 }, (_, n) => ({
    x: (n % 40) * 4 - 80,
    z: Math.floor(n / 40) * 4 - 80,
  }));
  const drowned = spots.find(({ x, z }) => hero.island.heightAt(x, z) > 0 && reseeded.heightAt(x, z) < 0.5)!;
  await carryChestTo(hero, ON_THE_FLATS);
  displace(hero, drowned);
  await hero.leave();

  await game.restart([], world);
  await (await visit(game.url)).command('tide high');
  const back = await visit(game.url, identity);
  await expect.poll(() => game.salvageOf(back).carried).toBe(0);
  expect(game.salvageOf(back).banked).toBe(8);
  expect(groundDistance(serverSpot(back), back.island.home)).toBeLessThan(2);
});

it('shows a hero who has to start at home there at once, on both screens, with no snap and no toll', async () => {
  const game = await startGame();
  const [hero, friend] = [await Watcher.join(game.url), await Watcher.join(game.url)];
  for (const watcher of [hero, friend]) onTestFinished(() => watcher.leave());
  const { connection } = hero;
  await carryChestTo(connection, ON_THE_FLATS);
  displace(connection, OPEN_SEA);
  displace(friend.connection, ON_THE_FLATS);
  await until(() => hero.distanceOf(hero.id, OPEN_SEA) < 0.1 && friend.distanceOf(hero.id, OPEN_SEA) < 0.1);
  displace(friend.connection, OPEN_SEA);
  for (const { frames } of [hero, friend]) frames.length = 0;

  await game.restart([connection, friend.connection]);
  const { home } = connection.island;
  await until(() => friend.distanceOf(hero.id, home) < 2);
  await waitTicks(connection, 15);

  const drawn = [hero, friend].flatMap(({ frames }) =>
    frames.flatMap((frame) => frame.positions.get(hero.id) ?? []),
  );
  const between = [...drawn, ...hero.frames.map(({ focus }) => focus)].filter(
    (at) => groundDistance(at, home) > 2 && groundDistance(at, OPEN_SEA) > 20,
  );
  expect(between).toEqual([]);
  expect([...hero.cuts, ...friend.cuts]).toEqual([]);
  expect(game.salvageOf(connection)).toEqual({ carried: 0, banked: 8 });
});
