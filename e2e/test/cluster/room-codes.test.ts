import { join } from 'node:path';
import { newIdentity, visit, type Visitor } from '@tidewake/tools/testing';
import { Redis } from 'ioredis';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  Program,
  ROOT,
  WITH_CHANNEL,
  cleanEnvironment,
  freePort,
  startServer,
  until,
} from '../../src/index.ts';
import { query, startPostgres, startRedis } from '../../src/services.ts';
import { startBalancer } from './balancer.ts';
import { startClusterProcess } from './cluster.ts';

const SETUP = { world: { privateRooms: true, capacity: 12 }, args: ['--log-level', 'debug'] };

const postgres = await startPostgres();
afterAll(() => postgres.remove());

const enter = (url: string, room?: string) => visit(url, { ...newIdentity(), room });
const roomsOf = (players: Visitor[]) => [...new Set(players.map(({ room }) => room.roomId))];
const haveMovedFrom = (roomId: string, players: Visitor[]) =>
  until(() => players.every(({ status, room }) => status === 'online' && room.roomId !== roomId), {
    timeoutMs: 30_000,
  });

async function startCluster() {
  const [redis, database] = await Promise.all([startRedis(), postgres.newDatabase()]);
  onTestFinished(() => redis.remove());
  const start = () => startClusterProcess({ redis: redis.url, database }, SETUP);
  const servers = await Promise.all([start(), start()]);
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.kill()));
    const output = servers.map((server) => server.output).join('');
    expect(output).toContain('Joined');
    expect(output).not.toMatch(/unhandled|uncaught|threw/i);
    for (const { room_key } of await query(database, 'select room_key from tidewake_rooms'))
      expect(output).not.toContain(room_key);
  });
  const hostFirst = ({ room }: Visitor) =>
    room.connection.url?.includes(`:${servers[0].port}/`) ? servers : servers.toReversed();
  return { redis, database, servers, hostFirst };
}

describe('one code on two processes', () => {
  it('is one room for ten friends who reopen it at the same moment, and again after a kill -9', async () => {
    const { servers, database, hostFirst } = await startCluster();
    await query(
      database,
      `insert into tidewake_rooms (room_key, is_private, seen_ms) values ('BCDMPQ', 1, ${Date.now()})`,
    );
    const url = await startBalancer(servers);
    const friends = await Promise.all(Array.from({ length: 10 }, () => enter(url, 'BCDMPQ')));
    expect(roomsOf(friends)).toHaveLength(1);

    const [host, spare] = hostFirst(friends[0]!);
    const [roomId] = roomsOf(friends);
    await host!.kill();
    await haveMovedFrom(roomId!, friends);
    expect(roomsOf(friends)).toHaveLength(1);
    expect(friends.map(({ roomCode }) => roomCode)).toEqual(friends.map(() => 'BCDMPQ'));
    expect((await enter(spare!.url)).roomCode).not.toBe('BCDMPQ');
  });

  it('stays one private room while Redis is flushed, and while it is away', async () => {
    const { redis, servers, hostFirst } = await startCluster();
    const owner = await enter(servers[0].url, 'new');
    const [host, spare] = hostFirst(owner);
    const admin = new Redis(redis.url);
    await admin.flushall();
    await admin.quit();
    const friends = [owner, await enter(spare!.url, owner.roomCode)];

    await redis.crash();
    await until(() => servers.every(({ output }) => output.includes('Lost Redis')));
    for (const { url } of servers)
      for (const room of [undefined, 'new'])
        await expect(enter(url, room)).rejects.toThrow('cannot find a room right now');
    await expect(enter(spare!.url, owner.roomCode)).rejects.toThrow('cannot find a room right now');
    friends.push(await enter(host!.url, owner.roomCode));

    await redis.start();
    await until(() => servers.every(({ output }) => output.includes('Redis is back')));
    friends.push(await enter(spare!.url, owner.roomCode));
    const strangers = await Promise.all(servers.map(({ url }) => enter(url)));
    expect(roomsOf(friends)).toHaveLength(1);
    expect(roomsOf(strangers)).not.toContain(owner.room.roomId);
    await until(() => owner.roster.size === friends.length);
  });

  it('is given up by a process that was frozen while another reopened it', async () => {
    const { servers, hostFirst } = await startCluster();
    const owner = await enter(servers[0].url, 'new');
    const { roomId } = owner.room;
    const [host, spare] = hostFirst(owner);
    process.kill(host!.pid!, 'SIGSTOP');
    const friend = await enter(spare!.url, owner.roomCode);
    process.kill(host!.pid!, 'SIGCONT');
    await until(() => host!.output.includes('Another process has opened this room'));
    await haveMovedFrom(roomId, [owner]);
    expect(roomsOf([owner, friend])).toHaveLength(1);
  });
});

it('brings friends and bots together on SQLite after a kill -9, with no stranger, and logs no code', async () => {
  const metricsPort = await freePort();
  const server = await startServer({ ...SETUP, args: [...SETUP.args, '--metrics-port', `${metricsPort}`] });
  onTestFinished(async () => void (await server.stop()));
  const owner = await enter(server.url, 'new');
  const { roomCode } = owner;
  const friends = [owner, await enter(server.url, roomCode)];
  const [roomId] = roomsOf(friends);

  await server.kill();
  await server.restart();
  const stranger = await enter(server.url);
  await haveMovedFrom(roomId!, friends);
  expect(roomsOf(friends)).toHaveLength(1);
  expect([owner.roomCode, owner.isPrivateRoom]).toEqual([roomCode, true]);
  expect(stranger.roomCode).not.toBe(roomCode);

  const invite = `${server.url}/?room=${roomCode}`;
  const main = ['--import=tsx', '--conditions=@tidewake/source', join(ROOT, 'apps/bots/src/main.ts')];
  const bots = new Program(process.execPath, [...main, '2', '--room', invite], {
    ...WITH_CHANNEL,
    cwd: ROOT,
    env: cleanEnvironment(),
  });
  onTestFinished(async () => void (await bots.stop()));
  await bots.waitFor(/2 bots are playing/);
  await until(() => owner.roster.size === 4);

  await fetch(`${server.url}/missing?room=${roomCode}`, {
    headers: { referer: invite, 'sec-fetch-dest': 'iframe' },
  });
  for (const body of [`{"room":"${roomCode}"`, `{"room":"${roomCode}"}`]) {
    const headers = { 'content-type': 'application/json' };
    await fetch(`${server.url}/matchmake/joinOrCreate/island`, { method: 'POST', headers, body });
  }
  await expect(
    visit(server.url, { ...newIdentity(), name: owner.hero.name, room: roomCode }),
  ).rejects.toThrow('is taken');
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics).toContain('tidewake_islands 2');
  expect(server.output).toContain('Joined');
  expect(server.output + metrics + bots.output).not.toContain(roomCode);
});
