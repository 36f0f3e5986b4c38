import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { migrate, refuseNewerDatabase, type FeatureMigrations } from './migrate.ts';
import type { Database, Tables } from './tables.ts';

const TIMEOUT_MS = 4000;

export async function openPostgres(url: string, migrations: FeatureMigrations): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    // A process that freezes in a transaction must not keep its heroes from joining another.
    idle_in_transaction_session_timeout: TIMEOUT_MS,
  });
  // Unheard, a lost connection would end the process. The pool replaces it, and any query on it fails by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await refuseNewerDatabase(db, migrations);
    await migrate(db, migrations, sql`select pg_advisory_xact_lock(hashtext('tidewake migrations'))`);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  // Only now, since a migration, or the wait for another process's, may take long.
  dropSlowConnections(pool);
  return db;
}

/** pg's own `query_timeout` gives a connection that has gone silent back to the pool, where it fails again and again. */
function dropSlowConnections(pool: pg.Pool): void {
  const deadlines = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) =>
    deadlines.set(
      client,
      setTimeout(() => void client.end(), TIMEOUT_MS),
    ),
  );
  pool.on('release', (_error, client) => clearTimeout(deadlines.get(client)));
}
