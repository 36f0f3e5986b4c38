import { sql, type Kysely, type RawBuilder } from 'kysely';
import { asFeature } from '../faults/index.ts';
import { reasonOf } from '../observe/index.ts';
import { ENGINE, ENGINE_MIGRATIONS, type Migrations } from './migrations/index.ts';
import { OpenTransaction } from './open-transaction.ts';
import type { Database } from './tables.ts';

/** Each feature's migrations by its name, in the order in which the features start. */
export type FeatureMigrations = Record<string, Migrations>;

/** What one kind of database needs for its migrations. */
interface Precautions {
  /** Makes other processes wait for the migrations, where a transaction does not do so by itself. */
  lock?: RawBuilder<unknown>;
  /** Runs each migration. */
  around?: (db: Kysely<unknown>, migration: Migrations[string]) => Promise<void>;
}

/** What is done to a database as it is opened. */
export interface Prepare {
  /** Throws if it cannot be used. This only reads, so a database that is refused is left as it was. */
  check(db: Database): Promise<void>;
  migrate?(db: Database, precautions: Precautions): Promise<void>;
}

export const forServer = (features: FeatureMigrations): Prepare => ({
  check: (db) => refuseNewerDatabase(db, features),
  migrate: (db, precautions) => migrate(db, features, precautions),
});

/** A migration made here could keep the older server that is running from starting again. */
export const forAdmin: Prepare = {
  async check(db) {
    await refuseNewerDatabase(db, {});
    const done = await namesRun(db).catch(noneIfNew);
    if (Object.keys(ENGINE_MIGRATIONS).every((name) => done.includes(name))) return;
    throw new Error('no server of this version has run on it. Start one, or choose another with --database');
  },
};

/** The engine's, and then each feature's as `feature/name`, so that no two owners' numbers collide. */
function inOrder(features: FeatureMigrations): Migrations {
  const theirs = Object.entries(features).flatMap(([feature, migrations]) =>
    Object.entries(migrations).map(
      ([name, up]) =>
        [`${feature}/${name}`, (db: Kysely<unknown>) => asFeature(feature, () => up(db))] as const,
    ),
  );
  return { ...ENGINE_MIGRATIONS, ...Object.fromEntries(theirs) };
}

/** As Kysely's migrator made it in the first release. That sorts migrations by name, and a feature's must follow those it requires. */
const TABLE = sql.table('kysely_migration');
/** Postgres's code for it. */
const UNDEFINED_TABLE = '42P01';

async function namesRun(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from ${TABLE}`.execute(db);
  return rows.map(({ name }) => name);
}

function noneIfNew(error: unknown): string[] {
  if (reasonOf(error).includes('no such table') || (error as { code?: unknown }).code === UNDEFINED_TABLE)
    return [];
  throw error;
}

/** A database is newer if it has run a migration that its owner, the engine or a feature that is here, does not know. */
async function refuseNewerDatabase(db: Database, features: FeatureMigrations): Promise<void> {
  const known = inOrder(features);
  for (const name of await namesRun(db).catch(noneIfNew)) {
    const owner = [ENGINE, ...Object.keys(features)].find((each) => name.startsWith(`${each}/`));
    if (!owner || Object.hasOwn(known, name)) continue;
    const what = owner === ENGINE ? 'Tidewake' : `the feature "${owner}"`;
    throw new Error(
      `it was written by a newer version of ${what} (migration ${name}). Upgrade, or choose another with --database`,
    );
  }
}

/** Runs the pending migrations in one transaction. */
async function migrate(
  db: Database,
  features: FeatureMigrations,
  { lock, around = (inside, up) => up(inside) }: Precautions,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await lock?.execute(transaction);
    await sql`create table if not exists ${TABLE} (name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(
      transaction,
    );
    const done = await namesRun(transaction);
    for (const [name, up] of Object.entries(inOrder(features))) {
      if (done.includes(name)) continue;
      try {
        const open = new OpenTransaction();
        await open.enter(() => open.watch(() => around(transaction as unknown as Kysely<unknown>, up)));
      } catch (cause) {
        throw new Error(`${reasonOf(cause)} (migration ${name})`, { cause });
      }
      await sql`insert into ${TABLE} values (${name}, ${new Date().toISOString()})`.execute(transaction);
    }
  });

  // With no migration pending, a read-only database would go unnoticed until the first player joined.
  await db.updateTable('heroes').set({ epoch: 0 }).where(sql.lit(false)).execute();
}
