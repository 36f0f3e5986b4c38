// libsql is synchronous, so it runs here, where a slow disk or a locked file cannot hold up a tick.
// Plain JavaScript, because Node 20 starts a worker without the TypeScript loader of its parent.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

const MAX_CACHED_STATEMENTS = 200;

const { file, busy } = workerData;
const database = new Database(file, { timeout: 0 });
/** @type {Map<string, import('libsql').Statement>} */
const statements = new Map();

/** @param {{ sql: string, parameters: unknown[] }} query */
function execute({ sql, parameters }) {
  // Some pragmas act as they are prepared, and not again when they are run.
  if (/^\s*pragma/i.test(sql)) return { rows: database.prepare(sql).all() };

  if (statements.size > MAX_CACHED_STATEMENTS) statements.clear();
  if (!statements.has(sql)) statements.set(sql, database.prepare(sql).safeIntegers(true));
  const statement = statements.get(sql);
  if (statement.reader) {
    const rows = statement.all(parameters);
    return { rows, columns: rows.length > 0 ? statement.columns() : [] };
  }
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

function answer(query) {
  const wasInTransaction = database.inTransaction;
  try {
    return { result: execute(query) };
  } catch (error) {
    const aborted = wasInTransaction && !database.inTransaction;
    return {
      error: error.message,
      code: error.code,
      aborted,
      locked: !aborted && String(error).includes('database is locked'),
    };
  }
}

parentPort.on('message', (query) => {
  const reply = answer(query);
  Atomics.store(busy, 0, 0);
  Atomics.notify(busy, 0);
  parentPort.postMessage(reply);
});
