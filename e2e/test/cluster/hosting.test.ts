import { openStorage } from '@tidewake/server-core/internal';
import { newIdentity, uidOf, visit } from '@tidewake/tools/testing';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { newClaim, silentLog } from '../../../packages/server-core/test/storage/test-claims.ts';
import {
  query,
  runAdmin,
  runServer,
  startPgBouncer,
  startPostgres,
  startServer,
  until,
} from '../../src/index.ts';
import { startBalancer } from './balancer.ts';
import { belongings } from '../../src/belongings.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

async function serve(url: string) {
  const server = await startServer({ features: [], env: { DATABASE_URL: url } });
  onTestFinished(async () => void (await server.stop()));
  return server;
}

describe.each(['session', 'transaction'] as const)('behind PgBouncer in %s mode', (mode) => {
  async function pooled() {
    const bouncer = await startPgBouncer(postgres.port, mode);
    onTestFinished(() => bouncer.remove());
    return (await postgres.newDatabase()).replace(`:${postgres.port}/`, `:${bouncer.port}/`);
  }

  it('a server starts, saves, and hears from an operator', async () => {
    const server = await serve(await pooled());
    const identity = newIdentity();
    const player = await visit(server.url, identity);
    await player.equip(uidOf(player, 'straw-hat'));
    await runAdmin(server.database, ['kick', identity.name]);
    await until(() => player.endedBy === 'removed');
    expect(belongings(await visit(server.url, identity)).worn.head).toBe('straw-hat');
  });

  it('a transaction is still given 4 s to go on, and the pool is left as it was', async () => {
    const url = await pooled();
    const storage = await openStorage(url, silentLog);
    onTestFinished(() => storage.close());
    const show = 'show idle_in_transaction_session_timeout';
    const { rows } = await storage.transaction((inside) =>
      inside.executeQuery({ sql: show, parameters: [], query: {} } as never),
    );
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: '4s' }]);
    expect(await query(url, show)).toEqual([{ idle_in_transaction_session_timeout: '0' }]);
  });
});

describe('a Postgres whose certificate is from a private authority', () => {
  it('is refused under sslmode=require, in one line that gives sslrootcert, and opens with that', async () => {
    const url = `${await postgres.newDatabase()}?sslmode=require`.replace('127.0.0.1', 'localhost');
    expect(await runServer({ env: { DATABASE_URL: url } })).toEqual({
      code: 1,
      output: expect.stringMatching(/^Cannot open .* self-signed certificate.* sslrootcert=.*\n$/),
    });
    await visit((await serve(`${url}&sslrootcert=${postgres.certificate}`)).url);
  });
});

it.each(['public', 'game,other'])(
  "starts with the search path %s beside another schema's kysely_migration, and leaves that alone",
  async (path) => {
    const url = await postgres.newDatabase();
    await query(
      url,
      `create schema game; create schema other;
       create table other.kysely_migration (name text, "timestamp" text);
       insert into other.kysely_migration values ('0001-heroes', ''), ('2024-orders', '');
       alter database "${url.split('/').at(-1)}" set search_path = ${path}`,
    );
    for (let start = 0; start < 2; start++) {
      const storage = await openStorage(url, silentLog);
      await storage.claimHero(newClaim());
      await storage.close();
    }
    expect(await query(url, 'select name from other.kysely_migration')).toHaveLength(2);
  },
);

it('names the cause when two replicas with no Redis stand behind one round-robin address', async () => {
  const database = await postgres.newDatabase();
  const replicas = [await serve(database), await serve(database)];
  const url = await startBalancer(replicas);
  const failure = await until(() => visit(url).then(() => undefined, String));
  expect(failure).toContain('seat reservation expired');
  await until(() =>
    replicas.some(({ output }) => /another server process.*--redis.*--public-address/.test(output)),
  );
});
