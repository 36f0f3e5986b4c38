import { explainListenError, localUrl, type ServerOptions } from './cli/index.ts';
import { loadData } from './data/index.ts';
import { LiveData, devRoutes } from './dev/index.ts';
import { startGameServer } from './game-server.ts';
import { createApp, createReadiness } from './http/index.ts';
import { cacheFolderFor } from './navigation/mesh-cache.ts';
import { prepareNavigation } from './navigation/prepare.ts';
import { createLog, createMetrics, serveMetrics, type Log } from './observe/index.ts';
import type { Project } from './parts/project.ts';
import { lockDatabase, openStorage } from './storage/index.ts';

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

/**
 * Starts each part in turn, and stops them in reverse. If one fails, those before it are stopped.
 * @param onRulesChanged under `--dev`, hears that a data file changed in a way that only a new start can apply
 */
export async function launch(
  project: Project,
  flags: ServerOptions,
  onRulesChanged = () => {},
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
    live?.on('rulesChanged', onRulesChanged);

    const unlock = await lockDatabase(options.database);
    stops.push(unlock);
    const migrations = project.parts.map((part) => [part.feature.name, part.migrations ?? {}] as const);
    const storage = await openStorage(options.database, log, Object.fromEntries(migrations));
    stops.push(() => storage.close());

    const navigation = prepareNavigation(loaded, project.parts, {
      warn: (warning) => log.warn(warning),
      log,
      cacheFolder: cacheFolderFor(options.database),
    });
    stops.push(() => navigation.stop());

    const cluster = await clusterOf(options, log);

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

/** A server with no Redis never loads its client. */
async function clusterOf({ redis, publicAddress }: ServerOptions, log: Log) {
  if (!redis) return undefined;
  const { joinCluster } = await import('./cluster/join-cluster.ts');
  return joinCluster(redis, publicAddress, log);
}
