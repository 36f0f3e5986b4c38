// libsql is synchronous, so it runs here, where a slow disk or a locked file cannot hold up a tick.
// Plain JavaScript, because Node 20 starts a worker without the TypeScript loader of its parent.
import { parentPort, workerData as file } from 'node:worker_threads';
import Database from 'libsql';

const MAX_CACHED_STATEMENTS = 200;

const database = new Database(file);
/** @type {Map<string, import('libsql').Statement>} */
const statements = new Map();

/** @param {{ sql: string, parameters: unknown[] }} query */
function execute({ sql, parameters }) {
  // Some pragmas act as they are prepared, and not again when they are run.
  if (sql.startsWith('pragma')) return { rows: database.prepare(sql).all() };

  if (statements.size > MAX_CACHED_STATEMENTS) statements.clear();
  if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
  const statement = statements.get(sql);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

parentPort.on('message', (query) => {
  const wasInTransaction = database.inTransaction;
  try {
    parentPort.postMessage({ result: execute(query) });
  } catch (error) {
    parentPort.postMessage({ error: error.message, aborted: wasInTransaction && !database.inTransaction });
  }
});
