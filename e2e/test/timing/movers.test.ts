import type { Connection } from '@tidewake/netcode';
import { setVelocity, turnBetween } from '@tidewake/sim';
import { engineSide } from '@tidewake/tools/internal/testing';
import { launchGame } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { sleep, until } from '../../src/index.ts';
import {
  EAST,
  FERRY,
  LIFT,
  STILL,
  TURNTABLE,
  correctionsOf,
  distance,
  joinFromAfar,
  onFrames,
  placeOn,
  ridersGame,
  topSpeed,
} from './riders.ts';

const { url } = await launchGame(await ridersGame());
type Rider = Awaited<ReturnType<typeof joinFromAfar>>;
const join = (count: number) =>
  Promise.all(Array.from({ length: count }, () => joinFromAfar(url))) as Promise<
    [Rider, Rider, Rider, Rider]
  >;
const WEST = { x: -1, z: 0 };

it('boarding, riding, jumping and leaving are never corrected, and show no jump to the rider or a friend', async () => {
  const all = await join(4);
  const [sailor, climber, dancer, friend] = all;
  await Promise.all([sailor.put(5, 0, 0), climber.put(-6, 0, -5), dancer.put(-2, 0, 0), friend.put(3, 0, 3)]);
  await sleep(300);
  for (const { watcher } of all) watcher.frames.length = 0;
  const ridden = all.map(() => new Set());
  onFrames(friend.watcher, () =>
    all.forEach(({ player }, at) => ridden[at].add(friend.connection.heroes.get(player.id).mover)),
  );

  async function sail() {
    // The ferry has just set off.
    await sailor.atSecond(0.8, 8);
    await sailor.run(EAST, 500);
    await sailor.jump();
    await sailor.atSecond(4, 8);
    await sailor.run(EAST, 600);
  }
  async function climb() {
    await climber.atSecond(0, 6);
    await climber.run({ x: 0, z: -1 }, 500);
    await sleep(800);
    await climber.jump();
    await climber.atSecond(3, 6);
    await climber.run(EAST, 500);
  }
  async function dance() {
    await dancer.run(WEST, 500);
    await dancer.jump();
    await sleep(1000);
    await dancer.run(EAST, 900);
  }
  await Promise.all([sail(), climb(), dance()]);
  await sleep(700);

  expect(ridden.map((movers) => [...movers])).toEqual([
    [undefined, FERRY],
    [undefined, LIFT],
    [undefined, TURNTABLE],
    [undefined],
  ]);
  expect(sailor.player.motion.x).toBeGreaterThan(18);
  expect([sailor, climber, dancer].map(({ player }) => +player.motion.y.toFixed(2))).toEqual([0, 4, 0]);
  for (const { connection, player, watcher } of all) {
    expect(connection.correctedUnits).toBe(0);
    // A jump leaves the ground at 9 u/s, and a ride adds 3. Boarding in one frame would be several times that.
    expect(topSpeed(watcher, player.id)).toBeLessThan(16);
    expect(topSpeed(friend.watcher, player.id)).toBeLessThan(16);
    expect(distance(friend.connection.heroes.get(player.id).position, player.motion)).toBeLessThan(0.03);
  }
});

it('riders at rest send nothing, are sent little, and are drawn and judged at their place on the mover', async () => {
  const all = await join(4);
  const friend = all[3];
  const movers = [FERRY, LIFT, TURNTABLE];
  await Promise.all([...movers.map((mover, at) => all[at].putOn(mover, 1)), friend.putOn(FERRY, -1)]);
  await sleep(1000);
  const { realm } = friend;
  const before = all.map(({ connection, link }) => [connection.room.input().sentCount, link.bytes.toClient]);
  const most = { own: 0, seen: 0, judged: 0, speed: 0, yaw: 0 };
  const note = (what, value) => (most[what] = Math.max(most[what], value));
  movers.forEach((mover, at) => {
    const { player, watcher, connection } = all[at];
    const place = placeOn(realm.island, mover, player.motion, player.tick);
    const from = { yaw: player.motion.yaw, tick: player.tick };
    const look = (what, { island, heroes, tick }: Connection) => {
      const { position, velocity, yaw, grounded } = heroes.get(player.id);
      note(what, grounded ? distance(placeOn(island, mover, position), place) : Infinity);
      note('speed', Math.hypot(velocity.x, velocity.y, velocity.z));
      const turn = mover === TURNTABLE ? (2 * Math.PI * (tick - from.tick)) / 240 : 0;
      note('yaw', Math.abs(turnBetween(from.yaw + turn, yaw)));
    };
    onFrames(watcher, () => look('own', connection));
    onFrames(friend.watcher, () => {
      const { roomMs, tick, heroes } = friend.connection;
      look('seen', friend.connection);
      note(
        'judged',
        distance(realm.history.seenAt(player.motion, roomMs, tick), heroes.get(player.id).position),
      );
    });
  });
  await sleep(4000);

  expect(most.own).toBeLessThan(0.002);
  expect(most.seen).toBeLessThan(0.02);
  expect(most.judged).toBeLessThan(0.02);
  expect(most.speed).toBeLessThan(0.3);
  expect(most.yaw).toBeLessThan(0.02);
  all.forEach(({ connection, link }, at) => {
    expect(connection.room.input().sentCount).toBe(before[at][0]);
    // Two patches and two pings. A pose in each patch would be 1,500.
    expect(link.bytes.toClient - before[at][1]).toBeLessThan(150);
    expect(connection.correctedUnits).toBe(0);
  });
});

it("a bar's sweep, a pad, and a gate that someone else works are never corrected", async () => {
  const [swept, thrown, runner, leaner] = await join(4);
  const { realm } = runner;
  const heard = [];
  runner.connection.switches.onChange((name, isWanted) =>
    heard.push([name, isWanted, runner.connection.switches.isOn(name)]),
  );
  await Promise.all([
    swept.put(0, 0, 10),
    thrown.put(22, 0, 8),
    runner.put(24, 0, 0.6),
    leaner.put(26, 0, -0.6),
  ]);
  const all = [swept, thrown, runner, leaner];
  runner.connection.setIntent({ move: EAST });
  await sleep(500);
  expect(runner.player.motion.x).toBeLessThan(26);

  realm.switches.set('gate', true);
  realm.switches.set('spring', true);
  await until(() => runner.connection.motion.x > 28);
  runner.connection.setIntent({ move: STILL });
  await leaner.put(25.9, 0, -0.6);
  realm.switches.set('gate', false);
  await runner.run(WEST, 150);
  await sleep(1800);

  expect(heard).toEqual([
    ['gate', true, false],
    ['spring', true, false],
    ['gate', false, true],
  ]);
  expect(distance(swept.player.motion, { x: 0, y: 0, z: 10 })).toBeGreaterThan(0.5);
  expect(thrown.player.motion.z).toBeLessThan(6);
  // To the nearer side, and alive.
  expect([leaner.player.motion.x < 25.6, leaner.player.vitals.life]).toEqual([true, 'alive']);
  expect(all.map(({ connection }) => connection.correctedUnits)).toEqual([0, 0, 0, 0]);
});

it('a hero who is put out from under a wide lift sees a slide, and no leap', async () => {
  const [{ put, realm, watcher, player, connection }] = await join(1);
  await put(30, 0, -7.5);
  await sleep(300);
  watcher.frames.length = 0;
  realm.switches.set('slab', true);
  await sleep(2000);
  expect(connection.hero.position.z).toBeGreaterThan(-5);
  // All 3 u in one step would be 90 u/s.
  expect(topSpeed(watcher, player.id)).toBeLessThan(16);
  expect(connection.correctedUnits).toBe(0);
});

it('a late joiner finds a gate where it is, though it was turned back halfway', async () => {
  const [first] = await join(1);
  const { realm } = first;
  const { tick } = realm;
  realm.switches.set('gate', true);
  await until(() => realm.tick === tick + 20, { everyMs: 1 });
  realm.switches.set('gate', false);
  const [{ connection }] = await join(1);
  // It set off 12 ticks after it was set, and came back from 20.
  expect([12, 22, 32, 42, 52].map((at) => connection.switches.progress('gate', 30, tick + at))).toEqual([
    0, 10, 20, 10, 0,
  ]);
});

it('a hero with nowhere to go dies, and respawns with one cut for them and for a friend', async () => {
  const [victim, friend] = await join(2);
  await until(() => victim.realm.tick % 60 === 55, { everyMs: 1 });
  await victim.put(-7, 0, 8);
  await until(() => friend.connection.heroes.get(victim.player.id).life === 'dead');
  await until(() => victim.connection.hero.life === 'alive');
  await sleep(300);
  for (const { watcher } of [victim, friend])
    expect(watcher.cuts.map(({ reason }) => reason)).toEqual(['Placed', 'DeathRespawn']);
  expect(victim.connection.motion).toMatchObject({ crushed: false, mover: -1, alive: true });
  expect(victim.connection.correctedUnits).toBe(0);
});

it('a knockback is one eased correction, at rest, at a run or on a ride', async () => {
  const all = await join(3);
  await Promise.all([all[0].put(20, 0, -4), all[1].put(20, 0, -7), all[2].putOn(TURNTABLE)]);
  await sleep(500);
  all[1].connection.setIntent({ move: { x: 0.2, z: 0 } });
  await sleep(300);
  const corrections = all.map(({ watcher }) => correctionsOf(watcher));
  const from = all.map(
    ({
      player: {
        motion: { x, y, z },
      },
    }) => ({ x, y, z }),
  );
  for (const { player, watcher } of all) {
    watcher.frames.length = 0;
    setVelocity(player.motion, { x: 4, y: 5 });
  }
  await sleep(1200);
  all.forEach(({ watcher, player }, at) => {
    expect(corrections[at]).toHaveLength(1);
    // No frame shows even half of it.
    expect(topSpeed(watcher, player.id) / 60).toBeLessThan(corrections[at][0] / 2);
    expect(distance(player.motion, from[at])).toBeGreaterThan(1);
  });
});

it.each([400, 2000])(
  'a stall of %d ms on a mover ends in one correction at most, and no fall',
  async (stallMs) => {
    const all = await join(3);
    const movers = [FERRY, LIFT, FERRY];
    await Promise.all(all.map((hero, at) => hero.putOn(movers[at], -1)));
    await sleep(500);
    for (const { connection } of all.slice(0, 2)) connection.setIntent({ move: { x: 0.08, z: 0 } });
    await sleep(200);
    const corrections = all.map(({ watcher }) => correctionsOf(watcher));
    await Promise.all(all.map(({ link }) => link.stall(stallMs)));
    await sleep(1200);
    expect(corrections.map(({ length }) => length <= 1)).toEqual([true, true, true]);
    expect(corrections[2]).toEqual([]);
    expect(all.map(({ player }) => player.motion.mover)).toEqual(movers);
    expect(all.map(({ watcher }) => watcher.cuts.length)).toEqual([3, 3, 3]);
  },
);

it('a rider stays exact through a hidden tab, slow frames, a change of latency and a dropped link', async () => {
  const all = await join(4);
  const [hidden, slow, distant, dropped] = all;
  await Promise.all(all.map((hero) => hero.putOn(TURNTABLE, 1.5)));
  await sleep(400);
  let arrivals = 0;
  dropped.connection.onArrival(() => arrivals++);
  hidden.watcher.pause();
  slow.watcher.resume(7);
  distant.link.set({ roundTripMs: 420 });
  const plugIn = dropped.link.unplug();
  await Promise.all([slow, distant].map((hero) => hero.run({ x: 0.05, z: 0 }, 2500)));
  plugIn();
  hidden.watcher.resume();
  distant.link.set({ roundTripMs: 40 });
  await until(() => dropped.connection.status === 'online');
  await sleep(400);
  await Promise.all(all.map((hero) => hero.jump()));

  expect(arrivals).toBe(0);
  for (const { connection, player } of all) {
    expect(player.motion.mover).toBe(TURNTABLE);
    expect(connection.correctedUnits).toBeLessThan(0.001);
  }
});

it('a room that is a week old, or loses a second, is predicted as exactly', async () => {
  const [first] = await join(1);
  const { realm } = first;
  await first.watcher.leave();
  await until(() => realm.players.size === 0);
  realm.tick += 7 * 24 * 3600 * 30;
  const [hero] = await join(1);
  await hero.putOn(TURNTABLE, 1.5);
  await hero.run({ x: 0.05, z: 0 }, 300);
  expect([hero.realm, hero.connection.correctedUnits]).toEqual([realm, 0]);

  // As the ticker does after a long hold-up.
  const { room } = engineSide(hero.connection);
  room.loop.tick = () => {};
  await sleep(1000);
  delete room.loop.tick;
  await hero.run({ x: 0.05, z: 0 }, 800);
  const corrections = correctionsOf(hero.watcher);
  await hero.jump();
  expect(corrections).toEqual([]);
  expect(hero.player.motion.mover).toBe(TURNTABLE);
  expect(Math.abs(hero.connection.tick - realm.tick - 3)).toBeLessThan(3);
});
