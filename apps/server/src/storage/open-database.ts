import { resolve } from 'node:path';
import { StartupError } from '../cli/index.ts';
import { IN_MEMORY, openSqlite } from './sqlite/open-sqlite.ts';
import type { Database } from './tables.ts';
import { reasonOf, withoutSecrets } from './describe.ts';

/** Opens and migrates a SQLite file or a Postgres URL, or throws one message that says what is wrong with it. */
export async function openDatabase(location: string): Promise<Database> {
  const isUrl = location.includes('://');
  const target = isUrl || location === IN_MEMORY ? location : resolve(location);
  try {
    if (!isUrl) return await openSqlite(target);
    if (!/^postgres(ql)?:/i.test(target)) throw new Error('give a file path or a postgres:// URL');
    const { openPostgres } = await import('./open-postgres.ts');
    return await openPostgres(target);
  } catch (error) {
    const shown = isUrl ? withoutSecrets(target) : target;
    throw new StartupError(`Cannot open the database ${shown}: ${reasonOf(error)}.`);
  }
}
