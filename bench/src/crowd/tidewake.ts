import { join } from 'node:path';
import { botIdentity } from '@tidewake/bots';
import { freePort, scratchFolder, startServer } from '@tidewake/e2e';
import { connect } from '@tidewake/netcode';
import { createIsland, createRandom, groundDistance } from '@tidewake/sim';
import { createLog } from '../../../apps/server/src/observe/index.ts';
import { openStorage } from '../../../apps/server/src/storage/index.ts';
import { loadData } from '../../../apps/server/src/data/index.ts';
import { parseOptions } from '../../../apps/server/src/cli/index.ts';
import { starterItems } from '../../../apps/server/src/gear/hero-gear.ts';
import { joinInBatches, type Contender, type Scene } from './contender.ts';
import { Runner } from './runner.ts';

/** Bots that check where they draw everyone else. */
const OBSERVERS = 4;

/** Stores the bots' heroes evenly over all ground that is dry at low water, so that they start there. */
async function scatter(database: string, bots: number): Promise<void> {
  const { world, heights, items } = (await loadData(parseOptions([]))).data;
  const island = createIsland(world, heights);
  const random = createRandom(bots);
  const table = new Map(items.items.map((item) => [item.id, item]));
  const storage = await openStorage(database, createLog({ logLevel: 'warn', logFormat: 'text' }));

  for (let bot = 0; bot < bots;) {
    const [x, z] = [(random() - 0.5) * island.size, (random() - 0.5) * island.size];
    const y = island.heightAt(x, z);
    if (y < world.tide.lowLevel + 0.05 || !island.isClear(x, z, 1)) continue;
    const { key, name, body } = botIdentity(bot++);
    const hero = await storage.claimHero({
      key,
      name,
      body,
      ticket: key,
      resuming: false,
      starterItems: starterItems(table),
    });
    await storage.savePlaces([{ hero, place: { x, y, z, yaw: 0, health: world.vitals.maxHealth } }]);
  }
  await storage.close();
}

/** The built server with its shipped data and a real database, and bots that are whole clients. */
export async function startTidewake({ bots, layout }: Scene): Promise<Contender> {
  const database = join(scratchFolder(), 'crowd.db');
  if (layout === 'spread') await scatter(database, bots);
  const metricsPort = await freePort();
  const server = await startServer({
    args: ['--metrics-port', `${metricsPort}`],
    env: { DATABASE_URL: database },
  });
  const runners = await joinInBatches(bots, async (bot) => {
    const { key, name, body } = botIdentity(bot);
    return new Runner(await connect({ url: server.url, key, name, body }), bot, layout);
  });
  const byId = new Map(runners.map((runner) => [runner.connection.hero.id, runner]));

  let lastMs: number | undefined;
  let tally = { units: 0, seconds: 0, pathErrors: [] as number[] };
  let turn = 0;

  function checkPaths({ connection }: Runner): void {
    for (const { id, position, opacity } of connection.heroes.values()) {
      const runner = byId.get(id);
      if (id !== connection.hero.id && opacity > 0 && runner?.hasTruePath)
        tally.pathErrors.push(runner.distanceFromPath(position));
    }
  }

  return {
    metricsPort,
    rooms: runners.map(({ connection }) => connection.room),
    frame(nowMs) {
      const dtSeconds = (nowMs - (lastMs ?? nowMs)) / 1000;
      lastMs = nowMs;
      for (const runner of runners) {
        const from = { ...runner.connection.hero.position };
        runner.frame(nowMs, dtSeconds);
        tally.units += groundDistance(from, runner.connection.hero.position);
        tally.seconds += dtSeconds;
      }
      checkPaths(runners[turn++ % OBSERVERS]!);
    },
    report() {
      const { units, seconds, pathErrors } = tally;
      tally = { units: 0, seconds: 0, pathErrors: [] };
      const inView = runners.reduce((sum, { connection }) => sum + connection.heroes.size, 0) / bots;
      return { speed: units / seconds, pathErrors, inView };
    },
    async stop() {
      await Promise.all(runners.map(({ connection }) => connection.leave()));
      await server.stop();
    },
  };
}
