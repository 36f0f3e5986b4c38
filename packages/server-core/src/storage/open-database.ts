import { reasonOf, withoutSecrets } from '../observe/describe.ts';
import { StartupError } from '../startup-error.ts';
import type { FeatureMigrations } from './migrate.ts';
import { lockFile } from './sqlite/lock-file.ts';
import { IN_MEMORY, openSqlite } from './sqlite/open-sqlite.ts';
import type { Database } from './tables.ts';

const isUrl = (location: string) => location.includes('://');

/** Opens and migrates a SQLite file or a Postgres URL, or throws one message that says what is wrong with it. */
export async function openDatabase(location: string, migrations: FeatureMigrations = {}): Promise<Database> {
  try {
    if (!isUrl(location)) return await openSqlite(location, migrations);
    if (!/^postgres(ql)?:/i.test(location)) throw new Error('give a file path or a postgres:// URL');
    const { openPostgres } = await import('./open-postgres.ts');
    return await openPostgres(location, migrations);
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
