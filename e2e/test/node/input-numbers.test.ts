import { t } from '@colyseus/schema';
import { createBrain, defineBot } from '@tidewake/bot-core';
import { defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { groundDistance } from '@tidewake/sim';
import { launchGame, serverSide, sleep, startLink, until, visit } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';

const EAST = { x: 1, z: 0 };
const STILL = { x: 0, z: 0 };

const pace = defineFeature({
  name: 'pace',
  buttons: ['wave'],
  numbers: { pace: { min: 0.1, max: 2, default: 1 }, slot: { min: 0, max: 9, whole: true } },
  predicted: { heldUntilTick: t.uint32().default(0), waves: t.uint8().default(0) },
  holdsStill: (motion, { tick }) => tick < motion.heldUntilTick,
  step(motion, input) {
    if (input.wave) motion.waves++;
    return { speedFactor: input.pace };
  },
});
const heard = [];
const paceServer = defineServer(pace, {
  setup: () => ({
    stepped: (_, input) => void heard.push([pace.inputOf(input).pace, pace.inputOf(input).slot]),
  }),
});
const server = await launchGame({ features: [pace], parts: [paceServer] });

async function joinFromAfar() {
  const link = await startLink({ url: server.url, roundTripMs: 150 });
  onTestFinished(() => link.stop());
  const connection = await visit(link.url);
  await sleep(500);
  return { connection, ...serverSide(connection) };
}

it('predicts numbers and a pitch exactly, shows the pitch to a friend, and rests with both held', async () => {
  const friend = await visit(server.url);
  const { connection, player } = await joinFromAfar();
  for (const value of [0.3, 1.7, 50]) {
    connection.setIntent({ move: EAST, aim: EAST, aimPitch: value / 3, ...pace.intentOf({ pace: value }) });
    await sleep(150);
  }
  connection.setIntent({ move: STILL, aimPitch: -0.7, slot: 2.6 });
  await sleep(400);
  const { sentCount } = connection.room.input();
  await sleep(400);

  expect(connection.room.input().sentCount).toBe(sentCount);
  expect([heard.at(-1), connection.correctedUnits]).toEqual([[2, 3], 0]);
  expect(player.motion).toMatchObject({ x: connection.motion.x, aimPitch: Math.fround(-0.7) });
  expect(friend.heroes.get(connection.hero.id).aimPitch).toBeCloseTo(-0.7, 1);
  expect(friend.hero.state.aimPitch).toBeUndefined();

  connection.setIntent({ slot: 7 });
  connection.setIntent({ slot: 0 });
  await until(() => heard.at(-1)[1] === 0);
  expect(heard.at(-2)).toEqual([2, 7]);
});

it.each([
  [NaN, [1, 0], 0],
  [-Infinity, [Math.fround(0.1), 0], 0],
  [1e30, [2, 9], Math.fround(Math.PI / 2)],
])('bounds %d from a client that does not', async (bad, numbers, aimPitch) => {
  const connection = await visit(server.url);
  await sleep(300);
  heard.length = 0;
  const input = connection.room.input();
  Object.assign(input.data, { pace: bad, slot: bad, aimX: 1, aimPitch: bad });
  input.send();
  await until(() => heard.length > 0);
  expect([heard[0], serverSide(connection).player.motion.aimPitch]).toEqual([numbers, aimPitch]);
});

it('holds a hero still but for their aim, and lets them go at the same tick on both sides', async () => {
  const { connection, realm, player } = await joinFromAfar();
  const { x, y } = player.motion;
  player.motion.heldUntilTick = realm.tick + 24;
  await until(() => connection.motion.heldUntilTick > 0);
  connection.setIntent({ move: EAST, aim: { x: 0, z: -1 }, jump: true, dash: true, wave: true });
  await until(() => player.motion.yaw > 1);
  expect(player.motion).toMatchObject({ x, y, waves: 0 });
  await until(() => player.motion.x > x + 2);
  expect(connection.correctedUnits).toBe(0);
});

it('has a bot steer straight to a place, with a pitch and numbers, and decide in every step', async () => {
  const connection = await visit(server.url);
  const { player } = serverSide(connection);
  const goal = { x: player.motion.x + 2.1, z: player.motion.z - 1 };
  let decisions = 0;
  const decide = () => {
    decisions++;
    return { steerTo: goal, aimAt: STILL, aimPitch: 0.5, numbers: { slot: 4 }, decideInMs: 0 };
  };
  const part = defineBot(pace, { setup: () => ({ behaviours: [{ priority: 900, decide }] }) });
  const brain = createBrain(connection, 1, [part]);
  for (let step = 0; step < 30; step++) {
    brain.think(performance.now());
    await sleep(33);
  }
  expect(groundDistance(player.motion, goal)).toBeLessThan(0.03);
  expect([decisions, player.motion.aimPitch, heard.at(-1)]).toEqual([30, 0.5, [1, 4]]);
});
