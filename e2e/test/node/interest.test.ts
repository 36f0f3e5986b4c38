import { randomUUID } from 'node:crypto';
import { connect, type Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { MAX_PLAYERS, SLOTS } from '@tidewake/schema/internal';
import { createRandom, groundDistance } from '@tidewake/sim';
import { displace, useSteadyClock } from '@tidewake/tools/testing';
import { Watcher, engineSide, launchHere } from '@tidewake/tools/internal/testing';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { sleep, startLink, until } from '../../src/index.ts';
import { plainDataFolder } from '../../src/plain-data.ts';

useSteadyClock();

let server: Awaited<ReturnType<typeof launchHere>>;
const data = await plainDataFolder({ island: { scenery: false } });
beforeEach(async () => {
  server = await launchHere(['--data', data]);
  // The decoder reports a patch that it cannot follow on the console, and carries on.
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  return () => {
    const calls = complaints.flatMap((spy) => spy.mock.calls);
    vi.restoreAllMocks();
    if (calls.length > 0) throw new Error(`The decoder complained: ${calls.join('\n')}`);
  };
});
afterEach(() => server.stop());

async function join(url = server.url, key: string = randomUUID()) {
  const connection = await connect({ url, name: key.slice(0, 18), key });
  onTestFinished(() => connection.leave());
  return connection;
}

/** A hero whose client decodes nothing more, so that one process can hold two hundred. */
async function joinUnseeing() {
  const { connection } = (await join()).room;
  connection.events.onmessage = undefined;
}

const patches = async (connection: Connection, count: number) => {
  const { realm } = engineSide(connection);
  for (let patch = 0; patch < count; patch++) await realm.nextPatch();
};

it('shows a hero from 40 u, keeps them to 48 u, and fades them at the edge', async () => {
  const watcher = await Watcher.join(server.url);
  onTestFinished(() => watcher.leave());
  const walker = await join();
  displace(watcher.connection, { x: 0, z: 0 });
  const opacityAt = async (x: number) => {
    displace(walker, { x, z: 0 });
    await patches(walker, 4);
    await until(
      () =>
        watcher.distanceOf(walker.hero.id, { x, z: 0 }) < 0.01 ||
        !watcher.connection.heroes.has(walker.hero.id),
    );
    return watcher.connection.heroes.get(walker.hero.id)?.opacity;
  };
  const seen = [];
  for (const x of [60, 41, 39, 30, 47, 49]) seen.push(await opacityAt(x));
  expect(seen).toEqual([undefined, undefined, 0, 1, 0, undefined]);
  expect(watcher.connection.roster.get(walker.hero.id)).toBe(walker.hero.name);
});

it('sends only the timing header for heroes who stand still or are far away', async () => {
  const link = await startLink({ url: server.url });
  onTestFinished(() => link.stop());
  const connection = await join(link.url);
  await Promise.all([join(), join()]);
  const far = await Watcher.join(server.url);
  onTestFinished(() => far.leave());
  displace(far.connection, { x: 100, z: 0 });
  far.connection.setIntent({ move: { x: 0, z: 1 } });
  await until(() => connection.roster.has(far.id) && !connection.heroes.has(far.id));
  await patches(connection, 3);

  const sizes: number[] = [];
  const { events } = connection.room.connection;
  const receive = events.onmessage;
  events.onmessage = (event: { data: ArrayBuffer }) => {
    sizes.push(event.data.byteLength);
    receive?.(event);
  };
  await until(() => sizes.length >= 15);
  expect(new Set(sizes)).toEqual(new Set([9]));
});

it('leaves no stale, missing or half-filled hero after churn in and out of view', async () => {
  const random = createRandom(6);
  const anywhere = (): Vec2 => ({ x: random() * 110 - 55, z: random() * 110 - 55 });
  const keys = Array.from({ length: 16 }, () => randomUUID());
  const crowd = await Promise.all(keys.map((key) => join(server.url, key)));

  for (let round = 0; round < 30; round++) {
    for (const connection of crowd) if (random() < 0.4) displace(connection, anywhere());
    const index = Math.floor(random() * crowd.length);
    // A leave, a takeover or a change of gear, while the others move.
    if (round % 3 === 0) await crowd[index]!.leave();
    if (round % 3 < 2) crowd[index] = await join(server.url, keys[index]);
    else await crowd[index]!.equip(crowd[index]!.bag[0]!.uid);
    for (const { heroes } of crowd) for (const { name } of heroes.values()) expect(name).not.toBe('');
  }
  await patches(crowd[0]!, 3);
  await sleep(200);

  for (const viewer of crowd) {
    const { motion } = engineSide(viewer).player;
    const ids = crowd.map(({ hero }) => hero.id);
    expect(ids).toEqual(expect.arrayContaining([...viewer.heroes.keys(), ...viewer.state.heroes.keys()]));
    expect([...viewer.state.own.keys()]).toEqual([viewer.hero.id]);
    for (const other of crowd) {
      const truth = engineSide(other).player;
      const distance = groundDistance(motion, truth.motion);
      const seen = viewer.heroes.get(truth.id);
      if (distance < 39.9) expect(seen).toBeDefined();
      if (distance > 48.1) expect(seen).toBeUndefined();
      if (seen) expect([seen.state.toJSON(), seen.worn]).toEqual([truth.hero.toJSON(), other.hero.worn]);
    }
  }
});

it('gives each late joiner of 200 in one spot exactly the server’s state, then opens another island', async () => {
  const first = await join();
  const { realm } = engineSide(first);
  const longest = [...first.items.keys()].reduce((a, b) => (a.length > b.length ? a : b));
  const worn = Object.fromEntries(SLOTS.map((slot) => [slot, longest]));
  while (realm.players.size < MAX_PLAYERS - 10) {
    await Promise.all(
      Array.from({ length: Math.min(20, MAX_PLAYERS - 10 - realm.players.size) }, joinUnseeing),
    );
  }
  // Far past the 16 KB at which the library's default buffer corrupts the state.
  for (const { profile } of realm.players.values())
    profile.appearance = JSON.stringify({ body: first.hero.body, worn });

  while (realm.players.size < MAX_PLAYERS) {
    const late = await join();
    expect(late.state.profiles.toJSON()).toEqual(realm.state.profiles.toJSON());
    expect(late.state.heroes.toJSON()).toEqual(realm.state.heroes.toJSON());
    expect(late.heroes.size).toBe(realm.players.size);
  }
  const overflow = await join();
  expect([overflow.roomCode === first.roomCode, overflow.heroes.size]).toEqual([false, 1]);
});
