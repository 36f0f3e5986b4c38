import { groundDistance } from '@tidewake/sim';
import { displace, launchGame } from '@tidewake/tools/testing';
import { Watcher, addSystem, engineSide } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { sleep, startLink, until } from '../../src/index.ts';

const EAST = { x: 1, z: 0 };
const STILL = { x: 0, z: 0 };

const server = await launchGame({ features: [] });

/** A player who has been standing for a second. */
async function rested(roundTripMs = 0) {
  const link = await startLink({ url: server.url, roundTripMs });
  const watcher = await Watcher.join(link.url);
  onTestFinished(async () => {
    await watcher.leave();
    await link.stop();
  });
  await sleep(1000);
  return { link, watcher, connection: watcher.connection, ...engineSide(watcher.connection) };
}

it('a hero at rest sends no input, is sent a patch every 2 s, and stays online with the clock running', async () => {
  const { connection, realm } = await rested(60);
  const { room } = connection;
  const { sentCount } = room.input();
  let patches = 0;
  room.onStateChange(() => patches++);
  const behindMs: number[] = [];
  addSystem(realm, { publish: () => void behindMs.push(realm.nowMs - connection.roomMs) });
  let wasStalled = false;
  addSystem(realm, { tick: () => void (wasStalled ||= connection.isStalled) });
  await sleep(12_000);

  expect(room.input().sentCount).toBe(sentCount);
  expect(patches).toBeOneOf([5, 6, 7]);
  expect([connection.room, connection.status, wasStalled]).toEqual([room, 'online', false]);
  // 30 ms on the way, and 75 ms of interpolation, give or take a frame and a tick.
  expect(Math.min(...behindMs)).toBeGreaterThan(55);
  expect(Math.max(...behindMs)).toBeLessThan(175);
});

it('the first press after a rest shows in the next frame, and reaches the server at once', async () => {
  const { watcher, connection, player } = await rested();
  watcher.pause();
  const nowMs = performance.now();
  const [shown, real] = [watcher.frame(nowMs).positions.get(watcher.id)!.x, player.motion.x];
  connection.setIntent({ move: EAST });
  // At least half of 6 u/s, for a frame of 7 ms.
  expect(watcher.frame(nowMs + 7).positions.get(watcher.id)!.x - shown).toBeGreaterThanOrEqual(0.021);
  await sleep(80);
  expect(player.motion.x - real).toBeCloseTo(6 / 30);
});

it.each([0, 180])(
  'runs, jumps and dashes between rests of any length are never corrected at %d ms',
  async (lagMs) => {
    const { connection, player } = await rested(lagMs);
    const from = { ...connection.hero.position };
    for (const [index, restMs] of [20, 70, 130, 200, 260, 450, 900, 2300].entries()) {
      connection.setIntent({ move: { x: 0, z: 1 }, jump: index % 3 === 0, dash: index % 4 === 1 });
      await sleep(150);
      connection.setIntent({ move: STILL, jump: false, dash: false });
      await sleep(restMs);
    }
    expect(groundDistance(from, player.motion)).toBeGreaterThan(6);
    expect(connection.motion).toMatchObject({ x: player.motion.x, y: player.motion.y, z: player.motion.z });
    expect(connection.correctedUnits).toBe(0);
  },
);

it('a turn on the spot is sent', async () => {
  const { connection, player } = await rested();
  connection.setIntent({ aim: { x: -1, z: 0 } });
  await sleep(200);
  expect(Math.abs(player.motion.yaw)).toBeCloseTo(Math.PI);
});

it('a resting hero whom the server lifts is seen to fall there, by all', async () => {
  const [lifted, other] = await Promise.all([rested(60), rested(60)]);
  const { x, z } = lifted.player.motion;
  const ground = lifted.realm.island.heightAt(x + 3, z);
  displace(lifted.connection, { x: x + 3, y: ground + 2, z });
  await sleep(1500);
  for (const { connection } of [lifted, other]) {
    const { position } = connection.heroes.get(lifted.player.id)!;
    expect(Math.hypot(position.x - x - 3, position.y - ground, position.z - z)).toBeLessThan(0.03);
  }
});

it('a run that ends a silence is seen from its start, at its own speed', async () => {
  const [runner, observer] = await Promise.all([rested(), rested()]);
  await sleep(700);
  observer.watcher.frames.length = 0;
  runner.connection.setIntent({ move: EAST });
  await sleep(800);

  const { frames } = observer.watcher;
  const xs = frames.map(({ positions }) => positions.get(runner.player.id)!.x);
  const speeds = xs
    .slice(1)
    .map((x, at) => ((x - xs[at]!) * 1000) / (frames[at + 1]!.nowMs - frames[at]!.nowMs));
  expect(Math.min(...speeds)).toBe(0);
  expect(Math.max(...speeds)).toBeLessThan(1.2 * 6);
  // Of the 800 ms, 75 are interpolation, and up to two patches pass before the first step is sent.
  expect(xs.at(-1)! - xs[0]!).toBeGreaterThan(6 * 0.56);
});

it('a link that dies in a silence is noticed and mended', async () => {
  const { link, connection } = await rested();
  const { room } = connection;
  const stall = link.stall(15_000);
  // The next ping is at most 2 s away.
  await sleep(3100);
  expect(connection.isStalled).toBe(true);
  await until(() => connection.status === 'reconnecting');
  await stall;
  await until(() => connection.status === 'online' && connection.room !== room);
});
