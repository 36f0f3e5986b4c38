import Sqlite from 'libsql';
import { onTestFinished } from 'vitest';
import { until } from '../servers/until.ts';

/** Reads a server's database file, as someone with the `sqlite3` shell would. */
export function runSql<Row>(file: string, sql: string, ...parameters: unknown[]): Row[] {
  const database = new Sqlite(file);
  try {
    database.exec('pragma busy_timeout = 10000');
    return database.prepare(sql).all(parameters) as Row[];
  } finally {
    database.close();
  }
}

/** Waits for the lock between tries and not inside one: a server in this process needs the thread to commit. */
export async function writeSql(file: string, sql: string, ...parameters: unknown[]): Promise<void> {
  await until(() => {
    const database = new Sqlite(file, { timeout: 0 });
    try {
      return database.prepare(sql).run(parameters);
    } catch (error) {
      if (String(error).includes('database is locked')) return false;
      throw error;
    } finally {
      database.close();
    }
  });
}

/** Fails every such write as a bad disk would, until the test ends or the returned function is called. */
export async function failWrites(file: string, write: `${'insert' | 'update'} on ${string}`) {
  const mend = () => writeSql(file, 'drop trigger if exists bad_disk');
  onTestFinished(mend);
  await writeSql(file, `create trigger bad_disk before ${write} begin select raise(abort, 'disk'); end`);
  return mend;
}
