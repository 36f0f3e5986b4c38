import { join } from 'node:path';
import { botIdentity } from '@tidewake/bot-core/internal';
import { ROOT, featuresInPlay, freePort, scratchFolder, startServer, until } from '@tidewake/e2e';
import { connect } from '@tidewake/netcode';
import { NO_MOVER, NO_WATER } from '@tidewake/schema';
import type { Feature } from '@tidewake/schema/internal';
import { hashKey, openStorage, parseOptions, projectAt } from '@tidewake/server-core/internal';
import { createRandom } from '@tidewake/sim';
import { itemTable } from '@tidewake/sim/internal';
import { loadData } from '../../../packages/server-core/src/data/index.ts';
import { createLog } from '../../../packages/server-core/src/observe/index.ts';
import { starterItems } from '../../../packages/server-core/src/realm/hero-gear.ts';
import { importFeatures } from '../../../packages/tools/src/project.ts';
import { shippedDataWith } from '../shipped-data.ts';
import { SEEING_BOTS, deckOf, joinInBatches, type Contender, type Scene } from './contender.ts';
import { Course } from './course.ts';
import { BlindRunner, SeeingRunner } from './runners.ts';

const identityOf = (bot: number) => botIdentity(bot, 'bench', 'These heroes are thrown away.');

/** Stores the bots' heroes evenly over all ground that is dry at low water, or on their decks, so that they start there. */
async function scatter(database: string, scene: Scene, dataFlags: string[]): Promise<void> {
  const { bots } = scene;
  const { data, maps } = await loadData({
    ...parseOptions(dataFlags),
    project: projectAt(ROOT, await importFeatures(['shared.ts', 'server.ts'])),
  });
  const { world, items } = data;
  const map = maps[0]!;
  const width = map.hasTerrain ? map.size : 2 * map.solids.bounds.max.x;
  const random = createRandom(bots);
  const table = itemTable(items.items);
  const storage = await openStorage(database, createLog({ logLevel: 'warn', logFormat: 'text' }));

  for (let bot = 0; bot < bots;) {
    const [x, z] = [(random() - 0.5) * width, (random() - 0.5) * width];
    const y = map.heightAt(x, z);
    if (y < (map.water?.lowLevel ?? NO_WATER) + 0.05 || !map.isClear(x, z, 1)) continue;
    const place = { ...(deckOf(scene, bot) ?? { x, y, z }), yaw: 0, health: world.vitals.maxHealth };
    const { key, name, body } = identityOf(bot++);
    const hero = await storage.claimHero({
      keyHash: hashKey(key),
      name,
      body,
      ticket: key,
      resuming: false,
      starterItems: starterItems(table),
    });
    await storage.savePlaces([{ hero, place }]);
  }
  await storage.close();
}

/** The built server with a real database, and the demo or else `only` some features on the data folder given. */
export async function startTidewake(
  scene: Scene,
  data?: string,
  only: readonly Feature[] = [],
): Promise<Contender> {
  const { bots, layout, capacity, still, riders } = scene;
  const database = join(scratchFolder(), 'crowd.db');
  const dataFlags = data ? ['--data', data] : await shippedDataWith({ capacity });
  if (layout === 'spread') await scatter(database, scene, dataFlags);
  const metricsPort = await freePort();
  const server = await startServer({
    features: data ? only : undefined,
    args: ['--metrics-port', `${metricsPort}`, ...dataFlags],
    env: { DATABASE_URL: database },
  });
  const features = await featuresInPlay();
  const connections = await joinInBatches(bots, (bot) => {
    const { key, name, body } = identityOf(bot);
    return connect({ url: server.url, key, name, body, features });
  });
  await until(() => connections.every(({ state }) => state.profiles.size === (capacity ?? bots)));
  const runners = connections.map((connection, bot) => {
    const around = {
      world: connection.data.world,
      island: connection.island,
      waterLevel: connection.waterLevel,
    };
    const rides = deckOf(scene, bot) !== undefined;
    // Those who stand still are sent so little that all can be whole clients, which decide for themselves when to send.
    if (rides ? riders?.still : still) return new SeeingRunner(connection);
    const course = new Course(bot, rides ? 'circle' : layout, around);
    return bot < SEEING_BOTS
      ? new SeeingRunner(connection, course)
      : new BlindRunner(connection, course, around);
  });
  const seeing = runners.filter((runner) => runner instanceof SeeingRunner).slice(0, SEEING_BOTS);
  const byId = new Map(seeing.map((runner) => [runner.connection.hero.id, runner]));
  const emptyTally = () => ({ looks: 0, sightings: 0, speeds: 0, rides: 0, pathErrors: [] as number[] });
  let tally = emptyTally();

  function look({ connection }: SeeingRunner): void {
    tally.looks++;
    if (connection.motion.mover !== NO_MOVER) tally.rides++;
    for (const view of connection.heroes.values()) {
      const { id, velocity, opacity } = view;
      tally.sightings++;
      tally.speeds += Math.hypot(velocity.x, velocity.z);
      const error =
        id !== connection.hero.id && opacity > 0
          ? byId.get(id)?.distanceFromPath(view, connection)
          : undefined;
      if (error !== undefined) tally.pathErrors.push(error);
    }
  }

  return {
    metricsPort,
    rooms: runners.map(({ connection }) => connection.room),
    frame(bot, nowMs) {
      const runner = runners[bot]!;
      runner.frame(nowMs);
      if (runner === seeing[tally.looks % seeing.length]) look(runner);
    },
    report() {
      const { looks, sightings, speeds, rides, pathErrors } = tally;
      tally = emptyTally();
      return { speed: speeds / sightings, inView: sightings / looks, ridingShare: rides / looks, pathErrors };
    },
    async stop() {
      await Promise.all(runners.map(({ connection }) => connection.leave()));
      await server.stop();
    },
  };
}
