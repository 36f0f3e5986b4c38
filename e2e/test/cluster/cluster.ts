import { freePort, startServer, type ServerSetup, type TestServer } from '../../src/index.ts';

/** One of several processes that share a Redis and a Postgres. */
export async function startClusterProcess(
  { redis, database }: { redis: string; database: string },
  { args = [], ...setup }: ServerSetup = {},
): Promise<TestServer> {
  const port = await freePort();
  return startServer({
    ...setup,
    args: ['--dev', '--public-address', `127.0.0.1:${port}`, ...args],
    env: { PORT: `${port}`, DATABASE_URL: database, REDIS_URL: redis },
  });
}
