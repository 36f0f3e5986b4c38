import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import type { Prepare } from '../migrate.ts';
import type { Database, Tables } from '../tables.ts';
import { keepForeignKeys } from './foreign-keys.ts';
import { loadLibsql } from './load-libsql.ts';
import { ThreadDriver } from './thread-driver.ts';

export const IN_MEMORY = ':memory:';

export async function openSqlite(file: string, prepare: Prepare): Promise<Database> {
  // The thread loads it too, but could not say why that failed.
  await loadLibsql();
  if (file !== IN_MEMORY) await ensureWritable(file);
  const driver = new ThreadDriver(file);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  });

  try {
    await refuseDamagedFile(db);
    await prepare.check(db);
    await sql`pragma journal_mode = wal`.execute(db);
    // Each commit reaches the disk, so what was confirmed outlasts a power cut as well as a crash.
    await sql`pragma synchronous = full`.execute(db);
    // On macOS a plain fsync stops at the drive's cache. Other systems ignore this.
    await sql`pragma fullfsync = on`.execute(db);
    // Inside a transaction this cannot be changed.
    await sql`pragma foreign_keys = off`.execute(db);
    await prepare.migrate?.(db, { around: keepForeignKeys });
    await sql`pragma foreign_keys = on`.execute(db);
    return db;
  } catch (error) {
    await driver.destroy();
    throw error;
  }
}

/** The system says why a file cannot be opened, where libsql gives only a number. */
export async function ensureWritable(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await (await open(file, 'a')).close();
}

async function refuseDamagedFile(db: Database): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0]?.quick_check !== 'ok') {
    throw new Error('it is damaged. Restore a backup, or move it away to start afresh');
  }
}
