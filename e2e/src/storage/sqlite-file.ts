import Sqlite from 'libsql';

/** Runs one statement on a server's database file, as someone with the `sqlite3` shell would. */
export function runSql<Row>(file: string, sql: string, ...parameters: unknown[]): Row[] {
  const database = new Sqlite(file);
  try {
    database.exec('pragma busy_timeout = 10000');
    const statement = database.prepare(sql);
    if (statement.reader) return statement.all(parameters) as Row[];
    statement.run(parameters);
    return [];
  } finally {
    database.close();
  }
}
