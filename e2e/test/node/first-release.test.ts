import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from '@tidewake/tools/testing';
import { serverSpot } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { ZOE, findingsOf, firstRelease } from '../../src/first-release.ts';
import { scratchFolder, startServer } from '../../src/index.ts';

it("opens the first release's SQLite file whole, without its features and then with them", async () => {
  const env = { DATABASE_URL: join(scratchFolder(), 'old.db') };
  copyFileSync(firstRelease('db'), env.DATABASE_URL);
  const bare = await startServer({ features: [], env });
  await (await visit(bare.url, ZOE.identity)).leave();
  await bare.stop();

  const server = await startServer({ env, world: CALM_WORLD });
  onTestFinished(async () => void (await server.stop()));
  const zoe = await visit(server.url, ZOE.identity);
  await expect.poll(() => findingsOf(zoe)).toMatchObject(ZOE.finds);
  expect(serverSpot(zoe)).toEqual({ x: 4.5, z: -12.75 });
});
