import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gatherFeatures, inStartOrder } from '@tidewake/schema/internal';
import JSON5 from 'json5';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { importFeatures } from '../../../packages/tools/src/project.ts';
import { expectTwoSeeEachOtherRun } from './playing.ts';
import { complaintsIn, createSandbox } from './sandbox.ts';

const { repository: clone, folder, run, serve } = createSandbox();
const { features } = gatherFeatures(await importFeatures(['shared.ts']));

/** With this file, the compiler checks again only what a removal can have changed. */
const INCREMENTAL = ['--incremental', '--tsBuildInfoFile', join(folder('types'), 'game.tsbuildinfo')];

beforeAll(() => void run(clone, 'npm', 'install', '--ignore-scripts'));
beforeEach(() => void run(clone, 'git', 'checkout', '.'));

/** Removes features as the docs say to, and starts what is left. One database serves every case, so their rows stay and return. */
async function startWithout(names: string[]) {
  const path = join(clone, 'assets/data/world.json');
  const world = JSON5.parse<Record<string, unknown>>(readFileSync(path, 'utf8'));
  for (const { name, config } of features.filter((each) => names.includes(each.name))) {
    rmSync(join(clone, 'game/features', name), { recursive: true });
    if (config) delete world[name];
    delete (world.maps as Record<string, unknown>)[name];
  }
  writeFileSync(path, JSON.stringify(world));
  return serve(clone, 'npm', 'start', '--', '--port=0');
}

it.each(features.map(({ name }) => name))('type-checks, starts and plays without %s', async (name) => {
  const gone = features.filter((each) => inStartOrder([each]).some((needed) => needed.name === name));
  const { url, program } = await startWithout(gone.map((each) => each.name));
  run(clone, 'npm', 'run', 'typecheck', '-w', 'game', '--', ...INCREMENTAL);
  const { data } = await expectTwoSeeEachOtherRun(url);
  expect(Object.keys(data.features)).toHaveLength(features.length - gone.length);
  expect(complaintsIn(program.output)).toEqual([]);
});

it('leaves two heroes on dry land without any', async () => {
  const { url } = await startWithout(features.map(({ name }) => name));
  // Apps that type-check with no feature import none, so this holds for every case above too.
  run(clone, 'npm', 'run', 'typecheck', '-w', 'apps/server', '-w', 'apps/client', '-w', 'apps/bots');
  const { island, data } = await expectTwoSeeEachOtherRun(url);
  expect([island.water, data.features]).toEqual([undefined, {}]);
  expect(existsSync(join(clone, 'game/features/chat'))).toBe(false);
});
