import { explainListenError, localUrl, type ServerOptions } from './cli/index.ts';
import { connectCluster } from './cluster/index.ts';
import { loadData } from './data/index.ts';
import { LiveData, devRoutes } from './dev/index.ts';
import { startGameServer } from './game-server.ts';
import { createApp, createReadiness } from './http/index.ts';
import { cacheFolderFor, prepareNavigation } from './navigation/index.ts';
import { createLog, createMetrics, serveMetrics, type Log } from './observe/index.ts';
import type { Project } from './parts/project.ts';
import { lockDatabase, openStorage, type FeatureMigrations } from './storage/index.ts';

export interface LaunchHooks {
  /** Under `--dev`: a data file changed in a way that only a new start can apply. */
  onRulesChanged?: () => void;
}

export interface Launched {
  url: string;
  port: number;
  log: Log;
  /** Resolves once nothing that was begun at start is still being baked. Players can join before that. */
  baked: Promise<void>;
  stop: () => Promise<void>;
  /** After `stop`: whether anything that should have been saved was not. */
  hasUnsaved: () => boolean;
}

/** Starts each part in turn, and stops them in reverse. If one fails, those before it are stopped. */
export async function launch(
  project: Project,
  flags: ServerOptions,
  hooks: LaunchHooks = {},
): Promise<Launched> {
  const options = { ...flags, project };
  const log = createLog(options);
  const metrics = createMetrics();
  const stops: (() => unknown)[] = [];
  let open = false;

  async function stop(): Promise<void> {
    open = false;
    for (const stopPart of stops.splice(0).toReversed()) await stopPart();
  }

  try {
    const live = options.dev ? await LiveData.load(options, log) : undefined;
    const loaded = live?.current ?? (await loadData(options));
    stops.push(() => live?.stop());
    live?.on('rulesChanged', () => hooks.onRulesChanged?.());

    const unlock = await lockDatabase(options.database);
    stops.push(unlock);
    const storage = await openStorage(options.database, log, migrationsOf(project));
    stops.push(() => storage.close());

    const navigation = prepareNavigation(loaded, project.parts, {
      warn: (warning) => log.warn(warning),
      log,
      cacheFolder: cacheFolderFor(options.database),
    });
    stops.push(() => navigation.stop());

    const cluster = options.redis
      ? await connectCluster(options.redis, options.publicAddress, log)
      : undefined;

    const metricsServer =
      options.metricsPort === undefined
        ? undefined
        : await serveMetrics(metrics, options.metricsHost, options.metricsPort);
    stops.push(() => metricsServer?.stop());

    const app = createApp({
      options,
      log,
      clientFolder: project.clientBuild,
      currentData: () => live?.current ?? loaded,
      isOpen: () => open,
      isReady: createReadiness(async () => {
        if (cluster && !cluster.isOnline()) throw new Error('Redis is away');
        await storage.tryJoining();
      }, log),
      devRoutes: live && devRoutes(options, live),
    });
    const { data, maps } = loaded;
    const game = await startGameServer({
      project,
      options,
      data,
      maps,
      storage,
      log,
      metrics,
      app,
      cluster,
    });
    stops.push(() => game.stop());
    open = true;

    for (const warning of loaded.warnings) log.warn(warning);
    if (metricsServer) log.info({ url: metricsServer.url }, 'serving metrics');
    return {
      url: localUrl(options.host, game.port),
      port: game.port,
      log,
      stop,
      baked: navigation.ready,
      hasUnsaved: () => storage.hasUnsaved,
    };
  } catch (error) {
    await stop();
    throw explainListenError(error, options.host, options.port);
  }
}

function migrationsOf({ parts }: Project): FeatureMigrations {
  return Object.fromEntries(parts.map(({ feature, migrations = {} }) => [feature.name, migrations]));
}
