import { readFileSync } from 'node:fs';
import { visit } from '@tidewake/tools/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import {
  ADD_COLLIDING_HEROES,
  expectCollidingHeroesWhole,
} from '../../../packages/server-core/test/storage/colliding-names.ts';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { ZOE, findingsOf, firstRelease } from '../../src/first-release.ts';
import { startServer } from '../../src/index.ts';
import { query, startPostgres } from '../../src/services.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

async function restore(): Promise<string> {
  const url = await postgres.newDatabase();
  await query(url, readFileSync(firstRelease('sql'), 'utf8'));
  return url;
}

it("opens the heroes of the first release's Postgres dump, with names that now collide", async () => {
  const url = await restore();
  await query(url, ADD_COLLIDING_HEROES.join(';'));
  await expectCollidingHeroesWhole(url);
});

it("gives the features that dump's rows", async () => {
  const server = await startServer({ env: { DATABASE_URL: await restore() }, world: CALM_WORLD });
  onTestFinished(async () => void (await server.stop()));
  const zoe = await visit(server.url, ZOE.identity);
  await expect.poll(() => findingsOf(zoe)).toMatchObject(ZOE.finds);
});
