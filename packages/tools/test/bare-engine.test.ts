import { NO_WATER } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { expect, it } from 'vitest';
import { until } from '../src/servers/index.ts';
import { launchGame, visit, walkAway } from '../src/testing/index.ts';

const { url } = await launchGame({ features: [] });

it('lets two dressed heroes see each other run on dry land, with no features at all', async () => {
  const [runner, watcher] = [await visit(url), await visit(url)];
  const end = await walkAway(runner);
  await until(() => groundDistance(watcher.heroes.get(runner.hero.id)!.position, end) < 0.05);

  expect(watcher.heroes.get(runner.hero.id)!.worn).toHaveProperty('shirt');
  expect([runner.island.water, runner.waterLevel, runner.correctedUnits]).toEqual([undefined, NO_WATER, 0]);
  expect(runner.data.buttons).toEqual(['jump', 'dash']);
});
