import { readFileSync } from 'node:fs';
import { openStorage } from '@tidewake/server-core/internals';
import { visit } from '@tidewake/tools/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { expectFirstHeroes } from '../../../packages/server-core/test/storage/first-release.ts';
import { silentLog } from '../../../packages/server-core/test/storage/storage-behaviour.ts';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { ZOE, findingsOf, firstRelease } from '../../src/first-release.ts';
import { query, startPostgres } from '../../src/services.ts';
import { startServer } from '../../src/index.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

async function restore(): Promise<string> {
  const url = await postgres.newDatabase();
  await query(url, readFileSync(firstRelease('sql'), 'utf8'));
  return url;
}

it("opens the heroes of the first release's Postgres dump", async () => {
  const storage = await openStorage(await restore(), silentLog);
  onTestFinished(() => storage.close());
  await expectFirstHeroes(storage);
});

it("gives the features that dump's rows", async () => {
  const server = await startServer({ env: { DATABASE_URL: await restore() }, world: CALM_WORLD });
  onTestFinished(async () => void (await server.stop()));
  const zoe = await visit(server.url, ZOE.identity);
  await expect.poll(() => findingsOf(zoe)).toMatchObject(ZOE.finds);
});
