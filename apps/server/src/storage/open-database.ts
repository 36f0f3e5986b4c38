import { StartupError } from '../cli/index.ts';
import { openSqlite } from './sqlite/open-sqlite.ts';
import type { Database } from './tables.ts';
import { reasonOf, withoutSecrets } from './describe.ts';

/** Opens and migrates a SQLite file or a Postgres URL, or throws one message that says what is wrong with it. */
export async function openDatabase(location: string): Promise<Database> {
  const isUrl = location.includes('://');
  try {
    if (!isUrl) return await openSqlite(location);
    if (!/^postgres(ql)?:/i.test(location)) throw new Error('give a file path or a postgres:// URL');
    const { openPostgres } = await import('./open-postgres.ts');
    return await openPostgres(location);
  } catch (error) {
    const shown = isUrl ? withoutSecrets(location) : location;
    throw new StartupError(`Cannot open the database ${shown}: ${reasonOf(error)}.`);
  }
}
