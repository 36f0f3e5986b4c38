import { once } from 'node:events';
import { matchMaker, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { Redis } from 'ioredis';
import { SteadyDriver, SteadyPresence } from '../colyseus/redis-outage.ts';
import { reasonOf, withoutSecrets } from '../observe/describe.ts';
import type { Log } from '../observe/index.ts';
import { StartupError } from '../startup-error.ts';

const TIMEOUT_MS = 4000;
const RECONNECT_MS = 500;
/** Colyseus has each running process listen on one. */
const PROCESS_CHANNELS = 'p:*';

/** What Colyseus needs to share matchmaking between processes. It closes both when it shuts down. */
export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  isOnline: () => boolean;
}

/** Throws StartupError. */
export async function joinCluster(
  url: string,
  publicAddress: string | undefined,
  log: Log,
): Promise<Cluster> {
  const redis = await connect(url);
  if (!publicAddress && (await redis.pubsub('CHANNELS', PROCESS_CHANNELS)).length > 0) {
    redis.disconnect();
    throw new StartupError(
      'Another process uses this Redis. Give each a --public-address, so that players can reach its rooms.',
    );
  }

  let online = true;
  redis.on('reconnecting', () => {
    if (online) log.error('Lost Redis. Play goes on, but nobody can join until it is back');
    online = false;
  });
  redis.on('ready', () => {
    online = true;
    // A Redis that has restarted knows nothing of this process or its rooms.
    Promise.all([matchMaker.restoreMissingRoomCaches(), matchMaker.stats.persist(true)]).then(
      () => log.info('Redis is back'),
      (error: unknown) => log.error({ reason: reasonOf(error) }, 'Could not list the rooms again'),
    );
  });

  return { presence: new SteadyPresence(redis), driver: new SteadyDriver(redis), isOnline: () => online };
}

async function connect(url: string): Promise<Redis> {
  let redis: Redis | undefined;
  try {
    redis = new Redis(url, {
      // Colyseus sends commands whose failure nobody catches, which would end the process. These wait instead.
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      connectTimeout: TIMEOUT_MS,
      // A Redis that is frozen, or cut off, closes no connection. This makes it look like one that has crashed.
      socketTimeout: TIMEOUT_MS,
    });
    redis.setMaxListeners(0).on('error', () => {});
    await once(redis, 'ready');
    return redis;
  } catch (error) {
    redis?.disconnect();
    const reason = reasonOf(error).replace(/\.$/, '');
    throw new StartupError(`Cannot reach Redis at ${withoutSecrets(url)}: ${reason}.`);
  }
}
