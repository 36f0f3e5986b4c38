import { existsSync } from 'node:fs';
import { reasonOf, withoutSecrets } from '../observe/describe.ts';
import { StartupError } from '../startup-error.ts';
import { forAdmin, type Prepare } from './migrate.ts';
import { lockFile } from './sqlite/lock-file.ts';
import { IN_MEMORY, openSqlite } from './sqlite/open-sqlite.ts';
import type { Database } from './tables.ts';

const isUrl = (location: string) => location.includes('://');

/** Opens a database beside the servers that use it. It is neither made nor migrated, which is for them to do. */
export async function openBesideServer(location: string): Promise<Database> {
  if (!isUrl(location) && !existsSync(location)) {
    throw cannotOpen(location, "there is no such file. Give the server's own --database or DATABASE_URL");
  }
  return openDatabase(location, forAdmin);
}

/** Opens a SQLite file or a Postgres URL, or throws one message that says what is wrong with it. */
export async function openDatabase(location: string, prepare: Prepare): Promise<Database> {
  try {
    if (!isUrl(location)) return await openSqlite(location, prepare);
    if (!/^postgres(ql)?:/i.test(location)) throw new Error('give a file path or a postgres:// URL');
    const { openPostgres } = await import('./open-postgres.ts');
    return await openPostgres(location, prepare);
  } catch (error) {
    throw cannotOpen(location, error);
  }
}

/** Keeps other servers off a SQLite file until the returned function is called. Postgres may be shared. */
export async function lockDatabase(location: string): Promise<() => void> {
  if (isUrl(location) || location === IN_MEMORY) return () => {};
  try {
    return await lockFile(location);
  } catch (error) {
    throw cannotOpen(location, error);
  }
}

function cannotOpen(location: string, error: unknown): StartupError {
  const shown = isUrl(location) ? withoutSecrets(location) : location;
  return new StartupError(`Cannot open the database ${shown}: ${reasonOf(error)}.`);
}
