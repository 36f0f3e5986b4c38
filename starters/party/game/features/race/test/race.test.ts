import { createBrain } from '@tidewake/bot-core';
import type { Connection } from '@tidewake/netcode';
import { STEP_MS } from '@tidewake/schema';
import { groundDistance, type GameMap } from '@tidewake/sim';
import {
  displace,
  launchGame,
  newIdentity,
  serverSide,
  sleep,
  startLink,
  until,
  visit,
  waitTicks,
} from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { isPlaying, matches, readyRequest } from '../../matches/shared.ts';
import raceBot from '../bot.ts';
import raceServer from '../server.ts';
import { bestEvent, boardRequest, checkpointsOn, formatTime, race } from '../shared.ts';

/** A download takes real time, so the round waits as long as it can for one. */
const BRIEF = {
  startSeconds: 0.1,
  loadingSeconds: 60,
  countdownSeconds: 1,
  scoreboardSeconds: 0.5,
  winnerSeconds: 0.1,
};
const { url, restart } = await launchGame({
  projectData: true,
  world: {
    privateRooms: true,
    matches: { rounds: [{ mode: 'race', map: 'course' }], ...BRIEF },
    race: { secondsAfterFirst: 1 },
  },
});

const matchOf = ({ state }: Connection) => matches.stateOf(state);
const passedBy = ({ motion }: Pick<Connection, 'motion'>) => race.motionOf(motion).checkpoints;
const boardOf = (player: Connection) => player.request(boardRequest, { map: 'course' });

async function startRace(people: Connection[], bots: Connection[] = []): Promise<void> {
  const all = [...people, ...bots];
  await Promise.all(
    all.map((each) => each.request(readyRequest, { isReady: true, isBot: bots.includes(each) })),
  );
  await until(() => all.every((each) => isPlaying(each, race) && matchOf(each).phase === 'round'));
}

/** Puts a hero on each of the next checkpoints in turn. */
async function pass(player: Connection, count = Infinity): Promise<void> {
  for (const checkpoint of checkpointsOn(player.island).slice(passedBy(player)).slice(0, count)) {
    displace(player, checkpoint);
    player.setIntent({ move: { x: 0.1, z: 0 } });
    await until(() => passedBy(serverSide(player).player) === checkpoint.order);
  }
  player.setIntent({ move: { x: 0, z: 0 } });
}

it('has no correction in a clean run of the course at 150 ms, and times it as the page does', async () => {
  const link = await startLink({ url, roundTripMs: 150, jitterMs: 20 });
  onTestFinished(() => link.stop());
  const player = await visit(link.url);
  const brain = createBrain(player, 1, [raceBot]);
  await player.request(readyRequest, { isReady: true });
  await until(() => matchOf(player).phase === 'countdown');
  const before = [player.correctedUnits, player.motion.crossings];

  await until(
    () => {
      brain.think(performance.now());
      return passedBy(player) === checkpointsOn(player.island).length;
    },
    { timeoutMs: 70_000, everyMs: STEP_MS },
  );
  const predictedMs = Math.round(race.motionOf(player.motion).raceSteps * STEP_MS);
  await until(() => matchOf(player).phase === 'scoreboard');
  expect([player.correctedUnits, player.motion.crossings]).toEqual(before);
  expect(await boardOf(player)).toEqual([
    { heroId: player.hero.id, name: player.hero.name, ms: predictedMs },
  ]);
});

it('starts on the beat, allows no skipping, and brings a fallen hero back to their checkpoint', async () => {
  const player = await visit(url);
  await startRace([player]);
  expect(matches.motionOf(player.motion).goTick % 120).toBe(0);
  await pass(player, 1);
  const [first, , third] = checkpointsOn(player.island);

  displace(player, third);
  player.setIntent({ move: { x: 1, z: 0 } });
  await new Promise<void>((resolve) => player.onArrival(resolve));
  expect(passedBy(player)).toBe(1);
  expect(groundDistance(player.motion, first)).toBeLessThan(2);
  expect(player.motion.yaw).toBeCloseTo(Math.PI / 2);
});

it('jumps a second time in the air, and not a third', async () => {
  const player = await visit(url);
  const { jumpHeight } = player.data.world.movement;
  const floor = player.motion.y;
  const tops: number[] = [];
  for (let jump = 0; jump < 3; jump++) {
    player.setIntent({ jump: true });
    await sleep(3 * STEP_MS);
    player.setIntent({ jump: false });
    await until(() => player.motion.riseSpeed <= 0);
    tops.push(player.motion.y - floor);
  }
  const both = jumpHeight + race.configOf(player.data.world).doubleJumpHeight;
  expect(tops.slice(0, 2)).toEqual([expect.closeTo(jumpHeight, 0.5), expect.closeTo(both, 0.5)]);
  expect(tops[2]).toBeLessThan(tops[1]);
});

it('gives points by place and then by progress, and keeps bots off the board', async () => {
  const [bot, far, near, idle] = [await visit(url), await visit(url), await visit(url), await visit(url)];
  await startRace([far, near, idle], [bot]);
  await Promise.all([pass(far, 3), pass(near, 1)]);
  await pass(bot);
  await until(() => matchOf(bot).phase === 'scoreboard');

  const rows = [bot, far, near, idle].map(({ hero }) => matchOf(bot).members.get(hero.id));
  expect(rows.map((row) => row?.gained)).toEqual([10, 7, 5, 0]);
  expect(rows.map((row) => row?.note)).toEqual([expect.stringMatching(/^0:0\d\.\d\d$/), '', '', '']);
  expect((await boardOf(bot)).map(({ heroId }) => heroId)).not.toContain(bot.hero.id);
});

it("keeps a hero's best time through a slower race and a restart", async () => {
  const identity = newIdentity();
  const player = await visit(url, identity);
  let bests = 0;
  player.on(bestEvent, () => bests++);
  const times: number[] = [];
  for (const delayTicks of [30, 0, 60]) {
    await startRace([player]);
    await waitTicks(player, delayTicks);
    await pass(player);
    times.push(Math.round(race.motionOf(serverSide(player).player.motion).raceSteps * STEP_MS));
    await until(() => matchOf(player).phase === 'lobby');
  }
  await player.leave();
  await restart();

  const rows = await boardOf(await visit(url));
  expect(rows.filter(({ name }) => name === identity.name).map(({ ms }) => ms)).toEqual([times[1]]);
  expect(bests).toBe(2);
});

it('keeps the gates and the time of one who leaves a private room and comes back, and only for that race', async () => {
  const identity = newIdentity();
  const friend = await visit(url, { ...newIdentity(), room: 'new' });
  const comeBack = () => visit(url, { ...identity, room: friend.roomCode });
  const runOf = (player: Connection) => {
    const { checkpoints, raceSteps } = race.motionOf(serverSide(player).player.motion);
    return { checkpoints, raceSteps };
  };
  const first = await comeBack();
  await startRace([friend, first]);
  await pass(first, 2);
  await waitTicks(first, 2);
  const run = runOf(first);
  await first.leave();

  const elsewhere = await visit(url, identity);
  expect([elsewhere.mapId, isPlaying(elsewhere, race)]).toEqual(['island', false]);
  await startRace([elsewhere]);
  expect(runOf(elsewhere)).toEqual({ checkpoints: 0, raceSteps: 0 });
  await elsewhere.leave();

  const back = await comeBack();
  expect(runOf(back)).toEqual(run);
  expect(groundDistance(back.motion, checkpointsOn(back.island)[1])).toBeLessThan(2);
});

it('refuses a course with no finish, or that lacks a spawn', async () => {
  const { world, maps } = serverSide(await visit(url)).realm;
  const [lobby, course] = ['island', 'course'].map((name) => maps.find(({ id }) => id === name));
  const check = (bare: GameMap, lost?: string) => () =>
    raceServer.map.decorate({
      id: 'course',
      world,
      bare,
      markers: bare.markers.filter(({ name }) => name !== lost),
    });
  expect(check(lobby)).toThrow('"course" needs a checkpoint');
  expect(check(course, 'start-7')).toThrow('a spawn named "start-7"');
  expect(check(course, 'after-2')).toThrow('a spawn named "after-2"');
});

it('writes a time in minutes, seconds and hundredths', () => {
  expect([0, 41_200, 59_999, 125_033].map(formatTime)).toEqual(['0:00.00', '0:41.20', '1:00.00', '2:05.03']);
});
