import { newIdentity, visit } from '@tidewake/tools/testing';
import { afterAll, expect, it } from 'vitest';
import { CALM_WORLD, query, runAdmin, startPostgres, startRedis, until } from '../../src/index.ts';
import { describeAdmin } from '../admin-behaviour.ts';
import { startClusterProcess } from './cluster.ts';
import { fillRoom } from '../../src/seats.ts';

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
const database = await postgres.newDatabase();
const servers = await Promise.all(
  [1, 2].map(() =>
    startClusterProcess({ redis: redis.url, database }, { args: ['--trust-proxy'], world: CALM_WORLD }),
  ),
);
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await Promise.all([postgres.remove(), redis.remove()]);
});

describeAdmin({
  servers,
  dump: async () => JSON.stringify(await query(database, "select schema_to_xml('public', true, false, '')")),
});

it('lists and reaches players whose islands are on different processes', async () => {
  const identities = [newIdentity(), newIdentity()];
  const one = await visit(servers[0]!.url, identities[0]);
  await fillRoom(servers[0]!.url, one, identities[0]!);
  const players = [one, await visit(servers[0]!.url, identities[1])];
  expect(new Set(players.map(({ room }) => new URL(room.connection.url!).port)).size).toBe(2);

  const { output } = await runAdmin(database, ['players']);
  for (const { name } of identities) {
    expect(output).toContain(name);
    await runAdmin(database, ['kick', name]);
  }
  await until(() => players.every(({ endedBy }) => endedBy === 'removed'));
});
