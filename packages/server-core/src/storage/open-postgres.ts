import { CompiledQuery, Kysely, PostgresDialect, sql, type Driver } from 'kysely';
import pg from 'pg';
import { reasonOf } from '../observe/index.ts';
import type { Prepare } from './migrate.ts';
import { OpenTransaction } from './open-transaction.ts';
import type { Database, Tables } from './tables.ts';

const TIMEOUT_MS = 4000;
/** Node's codes for a certificate whose authority it does not know. */
const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT/;

/** The SQLSTATEs of a lost connection, a read-only or full database, a deadlock, a shutdown, or a trigger's refusal. */
const OUTAGE_STATES = /^(08|25006|25P03|40|53|55|57|58|P0001|XX)/;

/** pg throws a TypeError for a value that it cannot send, and a plain Error for a lost connection. */
const isOutage = (error: unknown): boolean =>
  error instanceof pg.DatabaseError ? OUTAGE_STATES.test(error.code ?? '') : !(error instanceof TypeError);

/**
 * A process that freezes in a transaction must not keep its heroes from joining another. The limit is set in each
 * transaction, because a pooler such as PgBouncer refuses it at start-up and would hand a session's on to others.
 */
class BoundedTransactions extends PostgresDialect {
  override createDriver(): Driver {
    const driver = super.createDriver();
    const begin = driver.beginTransaction.bind(driver);
    driver.beginTransaction = async (connection, settings) => {
      await begin(connection, settings);
      await connection.executeQuery(
        CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${TIMEOUT_MS}`),
      );
    };
    return driver;
  }
}

export async function openPostgres(url: string, prepare: Prepare): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: alwaysVerifying(url),
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
  });
  // Unheard, a lost connection would end the process. The pool replaces it, and any query on it fails by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = new Kysely<Tables>({
    dialect: new BoundedTransactions({
      pool,
      onCreateConnection: async (connection) => OpenTransaction.follow(connection, isOutage),
    }),
  });
  try {
    await prepare.check(db);
    await prepare.migrate?.(db, { lock: sql`select pg_advisory_xact_lock(hashtext('tidewake migrations'))` });
  } catch (error) {
    await db.destroy();
    throw withAdvice(error);
  }
  // Only now, since a migration, or the wait for another process's, may take long.
  dropSlowConnections(pool);
  return db;
}

/** pg verifies under these modes too, but warns at length that its next version will not. */
function alwaysVerifying(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

function withAdvice(cause: unknown): unknown {
  if (!UNKNOWN_AUTHORITY.test(String((cause as { code?: unknown }).code))) return cause;
  const advice =
    "Save your provider's CA certificate, and add sslrootcert=/path/to/ca.pem to the URL's query";
  return new Error(`${reasonOf(cause)}. ${advice}`, { cause });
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
