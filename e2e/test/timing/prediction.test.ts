import { STEP_MS } from '@tidewake/schema';
import { buttonsOf, type HeroInput } from '@tidewake/schema/internal';
import { groundDistance } from '@tidewake/sim';
import { displace, useSteadyClock } from '@tidewake/tools/testing';
import { Watcher, addSystem, engineSide, launchHere } from '@tidewake/tools/internal/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { sleep, startLink, until, type LinkConditions } from '../../src/index.ts';
import { plainDataFolder } from '../../src/plain-data.ts';

useSteadyClock();

const EAST = { x: 1, z: 0 };
const STILL = { x: 0, z: 0 };

let server: Awaited<ReturnType<typeof launchHere>>;

async function join(conditions: Partial<LinkConditions> = {}) {
  const link = await startLink({ url: server.url, ...conditions });
  const watcher = await Watcher.join(link.url);
  onTestFinished(async () => {
    await watcher.leave();
    await link.stop();
  });
  // Long enough for the hero to have banked their steps.
  await sleep(400);
  return { link, watcher, connection: watcher.connection, ...engineSide(watcher.connection) };
}

describe('on the real island', () => {
  beforeAll(async () => void (server = await launchHere()));
  afterAll(() => server.stop());

  it.each([0, 180])(
    'a hero who runs, turns, dashes and jumps is never corrected at %d ms',
    async (roundTripMs) => {
      const { connection, player, realm } = await join({ roundTripMs });
      const from = { ...connection.hero.position };
      for (let beat = 0; beat < 30; beat++) {
        const move = { x: Math.sin(beat * 0.11), z: Math.cos(beat * 0.11) };
        connection.setIntent({
          move,
          aim: { x: move.z, z: -0 },
          jump: beat % 7 === 0,
          dash: beat % 11 === 0,
        });
        await sleep(100);
      }
      connection.setIntent({ move: STILL, jump: false, dash: false });
      await sleep(700);

      expect(realm.island.heightAt(player.motion.x, player.motion.z)).toBeGreaterThan(realm.waterLevel);
      expect(groundDistance(from, player.motion)).toBeGreaterThan(3);
      expect(connection.correctedUnits).toBe(0);
    },
  );
});

describe('on open ground', () => {
  beforeAll(
    async () =>
      void (server = await launchHere(['--data', await plainDataFolder({ island: { scenery: false } })])),
  );
  afterAll(() => server.stop());

  it.each([60, 144])('your own hero is drawn at an even 6 u/s at %d Hz', async (hertz) => {
    const { watcher, connection } = await join({ roundTripMs: 100 });
    watcher.resume(hertz);
    connection.setIntent({ move: EAST });
    await sleep(300);
    watcher.frames.length = 0;
    await sleep(1000);

    const path = watcher.frames.map(
      ({ nowMs, positions }) => positions.get(watcher.id)!.x - (6 * nowMs) / 1000,
    );
    expect(Math.max(...path) - Math.min(...path)).toBeLessThan(0.005);
  });

  it('your own hero answers in the next frame, wherever in a step the key falls, even in a stall', async () => {
    const { link, watcher, connection } = await join({ roundTripMs: 200, jitterMs: 50 });
    const stall = link.stall(2000);
    await sleep(400);
    watcher.pause();
    let nowMs = performance.now();
    const xAfter = (dtMs: number) => watcher.frame((nowMs += dtMs)).positions.get(watcher.id)!.x;

    for (const phaseMs of [1, 8, 16, 24, 32]) {
      xAfter(100);
      const before = xAfter(phaseMs);
      connection.setIntent({ move: EAST });
      // At least half of 6 u/s, for a frame of 7 ms.
      expect(xAfter(7) - before).toBeGreaterThanOrEqual(0.021);
      connection.setIntent({ move: STILL });
    }
    await stall;
  });

  it('on a jittery link with a 2 s stall, nobody drops, nothing cuts, and all converge', async () => {
    const conditions = { roundTripMs: 200, jitterMs: 50 };
    const players = await Promise.all([join(conditions), join(conditions), join(conditions)]);
    const rooms = players.map(({ connection }) => connection.room);
    for (const [index, { connection }] of players.entries()) {
      connection.setIntent({ move: { x: Math.cos(index / 2), z: Math.sin(index / 2) }, jump: index === 1 });
    }
    await sleep(800);
    await Promise.all(players.slice(1).map(({ link }) => link.stall(2000)));
    await sleep(1000);
    for (const { connection } of players) connection.setIntent({ move: STILL, jump: false });

    await until(() =>
      players.every(({ watcher }) =>
        players.every(({ player }) => watcher.distanceOf(player.id, player.motion) < 0.02),
      ),
    );
    expect(players.map(({ connection }) => connection.room)).toEqual(rooms);
    expect(players.flatMap(({ watcher }) => watcher.cuts)).toEqual([]);
  });

  async function runThroughStall(stallMs: number) {
    const { link, watcher, connection, player } = await join({ roundTripMs: 60 });
    let arrivals = 0;
    connection.onArrival(() => arrivals++);
    connection.setIntent({ move: EAST });
    await sleep(300);
    const stall = link.stall(stallMs);
    await sleep(800);
    const signs = [connection.isStalled];
    await sleep(400);
    signs.push(connection.isStalled);
    await stall;
    await until(() => connection.status === 'online' && !connection.isStalled);
    connection.setIntent({ move: STILL });
    await until(() => watcher.distanceOf(watcher.id, player.motion) < 0.02);

    const { frames, cuts, id } = watcher;
    const xs = frames.map(({ positions }) => positions.get(id)!.x);
    const jumps = xs.slice(1).filter((x, at) => Math.abs(x - xs[at]!) > 1).length;
    const offCentre = Math.max(...frames.map(({ focus }, at) => Math.abs(focus.x - xs[at]!)));
    return { signs, arrivals, jumps, cuts, offCentre };
  }

  it.each([
    [5000, 'is eased', 0],
    [7000, 'is one arrival', 1],
  ])('a stall of %d ms shows after a second, and its end %s, in frame', async (stallMs, _how, count) => {
    const { offCentre, ...seen } = await runThroughStall(stallMs);
    expect(seen).toEqual({ signs: [false, true], arrivals: count, jumps: count, cuts: [] });
    // The shortest view is 14.6 u high, and the aim may lead by 1.5 u of its half.
    expect(offCentre).toBeLessThan(5);
  });

  it('a second after a 2 s stall, inputs wait no longer than before it', async () => {
    const { link, connection, realm, player } = await join({ roundTripMs: 60 });
    const backlogs: number[] = [];
    addSystem(realm, {
      tick: () => void backlogs.push(realm.inputs.get(player.client?.sessionId ?? '').size),
    });
    const backlogOver = async (ms: number) => {
      backlogs.length = 0;
      await sleep(ms);
      const mean = backlogs.reduce((sum, each) => sum + each) / backlogs.length;
      return { least: Math.min(...backlogs), mean, most: Math.max(...backlogs) };
    };
    // One input waits because they come in pairs. For a moment, so may one more as each side's timer drifts past a step.
    const normal = {
      least: 0,
      mean: expect.toSatisfy((mean: number) => mean < 1.5) as number,
      most: expect.toBeOneOf([1, 2, 3]) as number,
    };
    connection.setIntent({ move: EAST });
    expect(await backlogOver(1000)).toEqual(normal);

    await link.stall(2000);
    await sleep(1000);
    expect(await backlogOver(1000)).toEqual(normal);
  });

  it('others see a steady run, about 75 ms behind', async () => {
    const [runner, observer] = await Promise.all([join(), join()]);
    runner.connection.setIntent({ move: EAST });
    await sleep(500);
    observer.watcher.frames.length = 0;
    await sleep(300);
    await runner.realm.nextPatch();
    observer.watcher.frame();
    const behindMs = runner.realm.nowMs - observer.connection.roomMs;

    const xs = observer.watcher.frames.map(({ positions }) => positions.get(runner.player.id)!.x);
    expect(xs).toEqual(xs.toSorted((a, b) => a - b));
    expect(xs.at(-1)! - xs[0]!).toBeGreaterThan(1);
    expect(behindMs).toBeGreaterThanOrEqual(60);
    expect(behindMs).toBeLessThanOrEqual(100);
  });

  it('a hidden tab stops walking, still falls, and replays nothing on its return', async () => {
    const { watcher, connection, player, realm } = await join();
    connection.setIntent({ move: EAST, jump: true });
    await until(() => !player.motion.grounded);
    watcher.pause();
    const pausedAt = realm.tick;
    await until(() => realm.tick > pausedAt + 7);
    const stoppedAt = player.motion.x;
    await until(() => realm.tick > pausedAt + 45);
    expect(player.motion).toMatchObject({ x: stoppedAt, grounded: true });

    const input = connection.room.input();
    const sent = input.sentCount;
    watcher.frame();
    expect(input.sentCount - sent).toBe(1);
    expect(Math.abs(connection.hero.position.x - stoppedAt)).toBeLessThan(0.5);
  });

  it('ten times the inputs cover no more than a run and the banked steps', async () => {
    const { watcher, connection, player, realm } = await join();
    watcher.pause();
    await sleep(400);
    const input = connection.room.input<HeroInput>();
    const from = { x: player.motion.x, tick: realm.tick };
    input.data.moveX = 1000;
    const flood = setInterval(() => Array.from({ length: 10 }, () => input.send()), STEP_MS);
    await until(() => realm.tick >= from.tick + 60).finally(() => clearInterval(flood));

    const honest = ((realm.tick - from.tick) * 6) / 30;
    expect(player.motion.x - from.x).toBeGreaterThan(honest / 2);
    expect(player.motion.x - from.x).toBeLessThanOrEqual(honest + (6 * 6) / 30 + 1e-3);
  });

  it('a tap counts even in an input that there is no step left for', async () => {
    const { watcher, connection, player, realm } = await join();
    watcher.pause();
    await sleep(400);
    const input = connection.room.input<HeroInput>();
    // Each burst fills the queue. The first spends the bank, and the others come too soon to earn it back.
    for (let burst = 0; burst < 20; burst++) {
      const { tick } = realm;
      for (let count = 0; count < 6; count++) {
        buttonsOf(input.data).attack = burst === 19 && count === 1;
        input.send();
      }
      await until(() => realm.tick > tick, { everyMs: 1 });
    }
    await until(() => input.pendingCount === 0);
    expect(player.motion.swings).toBe(1);
  });

  it.each([NaN, Infinity, -Infinity])('an input of %d is no input', async (bad) => {
    const { watcher, connection, player } = await join();
    displace(connection, { x: 10, z: 10 });
    watcher.pause();
    const input = connection.room.input<HeroInput>();
    const { yaw } = player.motion;
    Object.assign(input.data, { moveX: bad, moveZ: bad, aimX: bad, aimZ: bad });
    const last = [input.send(), input.send()][1]!;
    await until(() => input.lastProcessed >= last);
    expect(player.motion).toMatchObject({ x: 10, z: 10, yaw });
  });

  it('a first ping that was held up is put right within half a second', async () => {
    const link = await startLink({ url: server.url, roundTripMs: 40 });
    const watcher = await Watcher.join(link.url);
    onTestFinished(() => watcher.leave().then(() => link.stop()));
    await link.stall(600);
    await until(() => watcher.connection.pingMs > 400, { everyMs: 1 });
    await sleep(500);
    expect(watcher.connection.pingMs).toBeLessThan(100);
  });

  it('added latency shows in the ping of that connection alone', async () => {
    const [slow, quick] = await Promise.all([join(), join()]);
    slow.connection.addedLatencyMs = 400;
    await until(() => slow.connection.pingMs >= 395);
    await until(() => quick.connection.pingMs < 200);
    slow.connection.addedLatencyMs = 0;
    await until(() => slow.connection.pingMs < 200);
  });
});
