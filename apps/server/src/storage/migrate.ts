import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from 'kysely';
import { reasonOf } from './describe.ts';
import { MIGRATIONS } from './migrations/index.ts';
import type { Database } from './tables.ts';

/** Only reads, so a database that it refuses is left as it was. */
export async function refuseNewerDatabase(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE)) return;

  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new Error(
      `it was written by a newer version of Tidewake (migration ${unknown.name}). Upgrade, or choose another with --database`,
    );
  }
}

/** Runs the pending migrations in one transaction, under a lock that other processes wait for. */
export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  // An upgrade can bring a migration whose name sorts before one of the game's own that has already run.
  const migrator = new Migrator({ db, provider, allowUnorderedMigrations: true });
  const { error } = await migrator.migrateToLatest();
  if (error) throw new Error(reasonOf(error), { cause: error });

  // With no migration pending, a read-only database would go unnoticed until the first player joined.
  await db.updateTable('heroes').set({ epoch: 0 }).where(sql.lit(false)).execute();
}
