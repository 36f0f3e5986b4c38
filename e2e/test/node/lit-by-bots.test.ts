import { runBot } from '@tidewake/bots';
import { launchGame } from '@tidewake/tools/testing';
import { runSql } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { beacon } from '../../../game/features/beacon/shared.ts';
import { until } from '../../src/index.ts';

const tide = { lowSeconds: 18, risingSeconds: 10, highSeconds: 4, fallingSeconds: 4, warningSeconds: 3 };
// Under --dev, bots would give themselves gear and scrap it.
const server = await launchGame({ world: { tide, beacon: { goal: 40 } }, dev: false });

it(
  'is lit by bots alone, with what they fetch from the flats, on a short tide',
  { timeout: 300_000 },
  async () => {
    const bots = await Promise.all([0, 1, 2, 3].map((index) => runBot({ url: server.url, index })));
    onTestFinished(async () => void (await Promise.all(bots.map((bot) => bot.leave()))));

    const count = (query: string) => runSql<{ n: number }>(server.database, query)[0]!.n;
    await until(() => bots.every(({ state }) => beacon.stateOf(state).lit), { timeoutMs: 240_000 });
    expect(count('select sum(banked) as n from salvage')).toBeGreaterThanOrEqual(40);
    await expect
      .poll(() => count('select count(*) as n from beacon_rewards where round = 1 and delivered = 1'))
      .toBe(4);
  },
);
