import type { MatchMakerDriver, Presence } from '@colyseus/core';
import type { Log } from '../observe/index.ts';

/** What Colyseus needs to share matchmaking between processes. It closes both when it shuts down. */
export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  isOnline: () => boolean;
}

/** Throws StartupError. Nothing of Redis is loaded until this is called. */
export async function connectCluster(
  redisUrl: string,
  publicAddress: string | undefined,
  log: Log,
): Promise<Cluster> {
  const { joinCluster } = await import('./join-cluster.ts');
  return joinCluster(redisUrl, publicAddress, log);
}
