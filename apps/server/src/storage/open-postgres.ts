import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { migrate, refuseNewerDatabase } from './migrate.ts';
import type { Database, Tables } from './tables.ts';

const TIMEOUT_MS = 4000;

export async function openPostgres(url: string): Promise<Database> {
  // A migration, or the wait for another process's, may take longer than any query in play.
  const patient = connect({ connectionString: url });
  try {
    await refuseNewerDatabase(patient);
    await migrate(patient);
  } finally {
    await patient.destroy();
  }

  return connect({
    connectionString: url,
    query_timeout: TIMEOUT_MS,
    // A process that freezes in a transaction must not keep its heroes from joining another.
    idle_in_transaction_session_timeout: TIMEOUT_MS,
  });
}

function connect(config: pg.PoolConfig): Database {
  const pool = new pg.Pool({ connectionTimeoutMillis: TIMEOUT_MS, keepAlive: true, ...config });
  // Unheard, a lost connection would end the process. The pool replaces it, and any query on it fails by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}
