import { setTimeout as sleep } from 'node:timers/promises';
import { newIdentity, uidOf, visit, walkAway, type Visitor } from '@tidewake/tools/testing';
import { serverSpot } from '@tidewake/tools/internal/testing';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort, runServer, until, type TestServer } from '../../src/index.ts';
import { OUTAGES, PASSWORD, query, startPostgres, startRedis } from '../../src/services.ts';
import { startBalancer } from './balancer.ts';
import { startClusterProcess } from './cluster.ts';
import { belongings } from '../../src/belongings.ts';
import { fillRoom } from '../../src/seats.ts';

const OUTAGE_MS = 10_000;

const checksOf = ({ url }: TestServer) =>
  Promise.all(['healthz', 'readyz'].map(async (path) => (await fetch(`${url}/${path}`)).status));

const postgres = await startPostgres();
afterAll(() => postgres.remove());

/** Two game processes that start together, on an empty database and an empty Redis. */
async function startCluster() {
  const [redis, database] = await Promise.all([startRedis(), postgres.newDatabase()]);
  onTestFinished(() => redis.remove());

  async function startProcess(): Promise<TestServer> {
    const server = await startClusterProcess({ redis: redis.url, database });
    onTestFinished(async () => {
      await server.kill();
      expect(server.output).not.toContain(PASSWORD);
      expect(server.output).not.toMatch(/unhandled|uncaught/i);
    });
    return server;
  }
  const servers = await Promise.all([startProcess(), startProcess()]);

  /** The process that holds a player's socket, and the other one. */
  function hostOf({ room }: Visitor): { host: TestServer; spare: TestServer } {
    const [first, second] = servers;
    return room.connection.url?.includes(`:${first.port}/`)
      ? { host: first, spare: second }
      : { host: second, spare: first };
  }
  const savedPlace = async ({ hero }: Visitor): Promise<unknown> => {
    const [row] = await query<{ place: string }>(
      database,
      `select place from heroes where id = '${hero.id}'`,
    );
    return JSON.parse(row!.place);
  };
  return { redis, database, servers, hostOf, savedPlace };
}

describe('two processes', () => {
  it('bring players who knock at either to one island', async () => {
    const { servers } = await startCluster();
    const al = await visit(servers[0].url);
    const bo = await visit(servers[1].url);
    expect(bo.roomCode).toBe(al.roomCode);
    await bo.equip(uidOf(bo, 'straw-hat'));
    await expect.poll(() => al.heroes.get(bo.hero.id)?.worn.head).toBe('straw-hat');
  });

  it("move a killed process's players to the other, with nothing confirmed lost", async () => {
    const { servers, hostOf } = await startCluster();
    const url = await startBalancer(servers);
    const players = [await visit(url), await visit(url), await visit(url)];
    const { host, spare } = hostOf(players[0]!);
    await Promise.all(players.map((player) => player.command('give gaff')));
    await Promise.all(players.map((player) => player.equip(uidOf(player, 'gaff'))));
    const had = players.map(belongings);

    await host.kill();
    await until(() => players.every((player) => player.status === 'online' && hostOf(player).host === spare));
    expect(players.map(belongings)).toEqual(had);
    await Promise.all(players.map((player) => player.unequip('weapon')));
    expect(new Set(players.map(({ roomCode }) => roomCode)).size).toBe(1);
  });

  it('end with one hero when a new key joins both at once', async () => {
    const { servers, database } = await startCluster();
    for (let round = 1; round <= 5; round++) {
      const identity = newIdentity();
      const joins = await Promise.allSettled(servers.map(({ url }) => visit(url, identity)));
      const live = () =>
        joins.flatMap((join) => (join.status === 'fulfilled' && !join.value.endedBy ? [join.value] : []));
      await expect.poll(() => live().length).toBe(1);
      await live()[0]!.unequip('weapon');
      expect(await query(database, 'select id from heroes')).toHaveLength(round);
      expect(await query(database, 'select uid from items')).toHaveLength(round * 6);
    }
  });

  it("open the next island on the idle process, and take a hero over from the other's", async () => {
    const { servers, hostOf } = await startCluster();
    const identity = newIdentity();
    const first = await visit(servers[0].url, identity);
    await first.equip(uidOf(first, 'breastplate'));
    const { host, spare } = hostOf(first);
    await fillRoom(host.url, first, identity);
    await first.command('hurt 100');

    const second = await visit(host.url, identity);
    expect(hostOf(second).host.port).toBe(spare.port);
    expect(second.hero.life).toBe('downed');
    expect(await until(() => first.endedBy)).toBe('takeover');
    expect(belongings(second).worn.chest).toBe('breastplate');
    await second.unequip('chest');
  });

  it('are not joined by a third that has no address for its islands', async () => {
    const { redis, database } = await startCluster();
    expect(await runServer({ env: { DATABASE_URL: database, REDIS_URL: redis.url } })).toEqual({
      code: 1,
      output: expect.stringMatching(/^Another process .* --public-address.*\n$/),
    });
  });
});

describe.each(OUTAGES)('a %s, for ten seconds or more,', (outage) => {
  it('of Postgres lets play go on, refuses gear changes clearly, and is followed by saving', async () => {
    const { servers, savedPlace } = await startCluster();
    const [player, leaver] = [await visit(servers[0].url), await visit(servers[1].url)];
    const { room } = player;
    // This comes after the writes of the join, so the outage catches none of them in its commit.
    await player.unequip('weapon');
    const had = belongings(player);

    onTestFinished(() => postgres.start());
    await postgres[outage]();
    const longEnough = sleep(OUTAGE_MS);
    await expect(player.equip(uidOf(player, 'breastplate'))).rejects.toThrow('could not save that');
    await expect(visit(servers[1].url)).rejects.toThrow('cannot reach its saved heroes');
    expect(await checksOf(servers[0])).toEqual([200, 503]);
    const [spot, lastSpot] = await Promise.all([walkAway(player, 3), walkAway(leaver, 3)]);
    await leaver.leave();
    expect(belongings(player)).toEqual(had);
    await longEnough;
    await postgres.start();

    await expect.poll(() => savedPlace(player)).toMatchObject(spot);
    await expect.poll(() => savedPlace(leaver)).toMatchObject(lastSpot);
    await player.equip(uidOf(player, 'breastplate'));
    expect(player.room).toBe(room);
    await visit(servers[1].url);
  });

  it('of Redis stops only new joins, and the island can be found again after it', async () => {
    const { redis, servers, hostOf, savedPlace } = await startCluster();
    const player = await visit(servers[0].url);
    const { host, spare } = hostOf(player);
    const [dropper, leaver] = [await visit(host.url), await visit(spare.url)];
    const { room } = player;

    await redis[outage]();
    const longEnough = sleep(OUTAGE_MS);
    await Promise.all(
      servers.map(({ url }) => expect(visit(url)).rejects.toThrow('cannot find a room right now')),
    );
    await until(() => servers.every(({ output }) => output.includes('Lost Redis')));
    expect(await checksOf(host)).toEqual([200, 503]);
    await player.equip(uidOf(player, 'breastplate'));
    await leaver.leave();
    const dropped = dropper.room;
    dropped.connection.close();
    await until(() => dropper.room !== dropped && !player.roster.has(leaver.hero.id));
    const spot = await walkAway(player, 3);
    await expect.poll(() => savedPlace(player)).toMatchObject(spot);
    await longEnough;
    await redis.start();

    await until(() => servers.every(({ output }) => output.includes('Redis is back')));
    await expect.poll(() => checksOf(host)).toEqual([200, 200]);
    expect((await visit(spare.url)).roomCode).toBe(player.roomCode);
    expect(player.room).toBe(room);
    expect(serverSpot(player)).toEqual(spot);
  });
});

describe('without Redis', () => {
  it.each(OUTAGES)('a running process still saves everyone and shuts down, after a %s', async (outage) => {
    const { redis, servers, hostOf, savedPlace } = await startCluster();
    const player = await visit(servers[0].url);
    const { host } = hostOf(player);
    await redis[outage]();
    await player.command('hurt 100');
    expect(await host.stop()).toBe(0);
    expect(await savedPlace(player)).toMatchObject({ health: 0 });
  });

  it('a new process ends with one line if Redis is there but does not answer', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.remove());
    await redis.freeze();
    const env = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
    expect(await runServer({ env })).toEqual({
      code: 1,
      output: expect.stringMatching(/^Cannot reach Redis at redis:\/\/127\S+ Socket timeout.*\n$/),
    });
  });

  it('a new process ends with one line that holds no password', async () => {
    const address = `127.0.0.1:${await freePort()}`;
    const env = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: `redis://:${PASSWORD}@${address}` };
    expect(await runServer({ env })).toEqual({
      code: 1,
      output: `Cannot reach Redis at redis://${address}: connect ECONNREFUSED ${address}.\n`,
    });
  });
});
