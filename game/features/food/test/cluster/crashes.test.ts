import { startPostgres, startServer, until } from '@tidewake/e2e';
import { createRandom } from '@tidewake/sim';
import { newIdentity, sleep, visit, type Visitor } from '@tidewake/tools/testing';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { food } from '../../shared.ts';
import { apples, eat, itemsWithApples } from '../apples.ts';

const APPLES = 50_000;
const postgres = await startPostgres();
afterAll(() => postgres.remove());

/** Each apple gives 1 health, so `eaten` counts them. */
async function start(env = {}) {
  const server = await startServer({
    features: [food],
    args: ['--dev'],
    world: { vitals: { maxHealth: 10_000 } },
    files: itemsWithApples({ heals: 1, stack: APPLES }),
    env,
  });
  onTestFinished(() => server.stop());
  return server;
}

async function starving(url: string, identity) {
  const player = await visit(url, identity);
  await player.command(`give apple ${APPLES}`);
  await player.command('hurt 9000');
  return player;
}

/** Eats with five requests under way, until they are refused. */
function gorge(player, tally): Promise<unknown> {
  const bites = async () => {
    for (;;) {
      tally.asked++;
      await eat(player);
      tally.confirmed++;
    }
  };
  return Promise.allSettled(Array.from({ length: 5 }, bites));
}

function expectWhole(player: Visitor, tally): void {
  const { eaten } = player.stored(food);
  expect(apples(player) + eaten).toBe(APPLES);
  expect(eaten).toBeGreaterThanOrEqual(tally.confirmed);
  expect(eaten).toBeLessThanOrEqual(tally.asked);
}

describe.each([
  ['SQLite', async () => ({})],
  ['Postgres', async () => ({ DATABASE_URL: await postgres.newDatabase() })],
])('on %s', (_name, envOf) => {
  it(
    'loses and doubles no apple, and no health from one, over takeovers and kills',
    { timeout: 120_000 },
    async () => {
      const server = await start(await envOf());
      const [identity, random] = [newIdentity(), createRandom(3)];
      const tally = { asked: 0, confirmed: 0 };
      // Leaving saves the wound.
      await (await starving(server.url, identity)).leave();
      let player = await visit(server.url, identity);

      for (const trouble of ['tab', 'kill', 'tab', 'kill', 'tab']) {
        const [earlier, before] = [player, tally.confirmed];
        void gorge(earlier, tally);
        await until(() => tally.confirmed > before);
        await sleep(random() * 50);
        if (trouble === 'kill') {
          await server.kill();
          await until(() => earlier.status !== 'online');
          await earlier.leave();
          await server.restart();
        }
        player = await visit(server.url, identity);
        expectWhole(player, tally);
        await expect.poll(() => player.hero.health).toBe(1000 + player.stored(food).eaten);
      }
    },
  );
});

it('loses and doubles no apple when two tabs eat on two processes', { timeout: 60_000 }, async () => {
  const env = { DATABASE_URL: await postgres.newDatabase() };
  const [first, second] = await Promise.all([start(env), start(env)]);
  const identity = newIdentity();
  const tally = { asked: 0, confirmed: 0 };
  await (await starving(first.url, identity)).leave();

  const oldTab = gorge(await visit(first.url, identity), tally);
  await until(() => tally.confirmed > 0);
  const newTab = await visit(second.url, identity);
  await Promise.all([oldTab, eat(newTab)]);
  expect(newTab.stored(food).eaten).toBe(tally.confirmed + 1);
  expect(apples(newTab)).toBe(APPLES - tally.confirmed - 1);
});
