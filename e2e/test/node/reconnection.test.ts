import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join as joinPath } from 'node:path';
import type { Ending } from '@tidewake/netcode';
import { Watcher } from '@tidewake/tools/internal/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startLink, startServer, until, type TestServer } from '../../src/index.ts';

let server: TestServer;
beforeAll(async () => void (server = await startServer({ args: ['--dev'] })));
afterAll(() => server.stop());

async function join(options = {}) {
  const link = await startLink({ url: server.url });
  const watcher = await Watcher.join(link.url, options);
  const { connection } = watcher;
  const endings: Ending[] = [];
  connection.onEnd((ending) => endings.push(ending));
  onTestFinished(async () => {
    await watcher.leave();
    await link.stop();
  });
  const rejoinAfter = async (trouble: () => unknown) => {
    const { room } = connection;
    await trouble();
    await until(() => connection.room !== room && connection.status === 'online');
  };
  return { link, watcher, connection, endings, rejoinAfter };
}

async function runsAndIsSeen(runner: Watcher, observer: Watcher) {
  const from = { ...runner.connection.hero.position };
  runner.connection.setIntent({ move: { x: 0, z: 1 } });
  await until(() => (observer.connection.heroes.get(runner.id)?.position.z ?? -Infinity) > from.z + 0.5);
  runner.connection.setIntent({ move: { x: 0, z: 0 } });
}

it('resumes the same hero on the same seat after a cut, even in its first seconds, and again', async () => {
  const [{ link, watcher, connection, rejoinAfter }, other] = await Promise.all([join(), join()]);
  const { sessionId } = connection.room;
  await until(() => other.connection.heroes.has(watcher.id));
  other.watcher.frames.length = 0;
  for (let cut = 0; cut < 2; cut++) {
    await rejoinAfter(link.cut);
    await runsAndIsSeen(watcher, other.watcher);
    await runsAndIsSeen(other.watcher, watcher);
  }

  expect(connection.room.sessionId).toBe(sessionId);
  expect(other.watcher.frames.every(({ positions }) => positions.has(watcher.id))).toBe(true);
  expect([...watcher.cuts, ...other.watcher.cuts]).toEqual([]);
});

it('gives up on a link that has gone silent, and resumes when it can', async () => {
  const { link, connection, rejoinAfter, endings } = await join();
  await rejoinAfter(async () => {
    const stall = link.stall(8000);
    await until(() => connection.status === 'reconnecting');
    await expect(connection.unequip('weapon')).rejects.toThrow('not connected');
    await stall;
  });
  await connection.unequip('weapon');
  expect(endings).toEqual([]);
});

it('does not take a hero back from a tab that took it while this one was offline', async () => {
  const key = randomUUID();
  const first = await join({ key });
  const replug = first.link.unplug();
  await until(() => first.connection.status === 'reconnecting');
  const second = await join({ key });
  replug();
  await until(() => first.endings.length > 0);

  expect(first.endings).toMatchObject([{ reason: 'takeover' }]);
  await second.connection.unequip('weapon');
  expect(second.endings).toEqual([]);
});

it.each(['stop', 'kill'] as const)(
  'brings everyone back with their gear after a %s, and cuts nothing',
  async (end) => {
    const players = await Promise.all([join(), join(), join()]);
    for (const { connection } of players) await connection.equip(connection.bag[0]!.uid);
    const gear = () =>
      players.map(({ connection }) => [connection.hero.id, connection.hero.worn, connection.bag]);
    const before = gear();

    const restarted = server[end]().then(() => server.restart());
    await Promise.all(players.map(({ rejoinAfter }) => rejoinAfter(() => restarted)));
    await until(() => players.every(({ connection }) => connection.heroes.size === 3));
    await runsAndIsSeen(players[0].watcher, players[1].watcher);

    expect(gear()).toEqual(before);
    expect(players.flatMap(({ watcher }) => watcher.cuts)).toEqual([]);
  },
);

it('tells a client to reload when the server comes back with another island', async () => {
  const { endings } = await join();
  await writeFile(joinPath(server.dataDir, 'world.json'), '{ "island": { "seed": 8 } }');
  await server.restart();
  await until(() => endings.length > 0);
  expect(endings).toMatchObject([{ reason: 'outdated' }]);
});
