import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  markAsAbortedTransactionErrorOrThrow,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import { OpenTransaction } from '../open-transaction.ts';
import { fromSqlite, toSqlite } from './sql-values.ts';

/** How long a transaction waits for another process to unlock the file, counted from when it was asked for. */
const LOCK_WAIT_MS = 4000;
/** The waiting is done here. Inside SQLite nothing could cut it short, not even the end of the process. */
const LOCK_RETRY_MS = 10;
const EXIT_WAIT_MS = 400;

/** SQLite's codes for a statement that is wrong, or that a constraint refuses. A trigger may refuse for any reason. */
const WRONG_STATEMENT = /^SQLITE_(OK|ERROR|MISMATCH|RANGE|TOOBIG|CONSTRAINT(?!_TRIGGER))/;

interface Query {
  sql: string;
  parameters: unknown[];
}

interface Result extends QueryResult<Record<string, unknown>> {
  columns?: { name: string; type: string | null }[];
}

type Reply = { result: Result } | { error: string; code?: string; aborted: boolean; locked: boolean };

/** A value that cannot be converted throws one of these classes. */
const isOutage = (error: unknown): boolean =>
  !(error instanceof TypeError || error instanceof RangeError) &&
  !WRONG_STATEMENT.test(String((error as { code?: unknown }).code));

function withValues<Row>({ columns = [], ...result }: Result): QueryResult<Row> {
  // Of two columns with one name, a row has the last.
  for (const [name, type] of new Map(columns.map((column) => [column.name, column.type])))
    for (const row of result.rows) row[name] = fromSqlite(row[name], type);
  return result as QueryResult<Row>;
}

class ThreadConnection implements DatabaseConnection {
  /** Until this time, a query that finds the file locked is tried again. */
  waitsUntilMs = 0;
  readonly #thread: Worker;
  /** 1 from when a query is sent until the thread has run it. */
  readonly #busy = new Int32Array(new SharedArrayBuffer(4));
  /** libsql aborts the process if its thread is ended in the middle of a query. */
  readonly #finishQuery = () => Atomics.wait(this.#busy, 0, 1, EXIT_WAIT_MS);
  #failure?: Error;

  constructor(file: string) {
    this.#thread = new Worker(new URL('./sqlite-thread.js', import.meta.url), {
      workerData: { file, busy: this.#busy },
      execArgv: [],
    });
    this.#thread.on('error', (error) => (this.#failure = error));
    process.on('exit', this.#finishQuery);
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const query = { sql, parameters: parameters.map(toSqlite) };
    let reply = await this.#ask(query);
    while ('error' in reply && reply.locked && performance.now() < this.waitsUntilMs) {
      await sleep(LOCK_RETRY_MS);
      reply = await this.#ask(query);
    }
    if ('result' in reply) return withValues(reply.result);

    const error = Object.assign(new Error(reply.error), { code: reply.code });
    if (reply.aborted) markAsAbortedTransactionErrorOrThrow(error);
    throw error;
  }

  streamQuery(): never {
    throw new Error('The SQLite thread does not stream');
  }

  async run(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }

  async close(): Promise<void> {
    this.#failure = new Error('The database is closed');
    process.off('exit', this.#finishQuery);
    await this.#thread.terminate();
  }

  async #ask(query: Query): Promise<Reply> {
    if (this.#failure) throw this.#failure;
    Atomics.store(this.#busy, 0, 1);
    this.#thread.postMessage(query, []);
    const [reply] = (await once(this.#thread, 'message')) as [Reply];
    return reply;
  }
}

/** Kysely's driver for one libsql connection on a thread of its own, lent to one caller at a time, in order. */
export class ThreadDriver implements Driver {
  readonly #connection: ThreadConnection;
  #lastTurn = Promise.resolve();
  #endTurn = () => {};

  constructor(file: string) {
    this.#connection = new ThreadConnection(file);
    OpenTransaction.follow(this.#connection, isOutage);
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<ThreadConnection> {
    const askedAtMs = performance.now();
    const previousTurn = this.#lastTurn;
    let endTurn = () => {};
    this.#lastTurn = new Promise((resolve) => (endTurn = resolve));
    await previousTurn;
    this.#endTurn = endTurn;
    // A queue behind a locked file fails together, instead of each waiting out the lock in turn.
    this.#connection.waitsUntilMs = askedAtMs + LOCK_WAIT_MS;
    return this.#connection;
  }

  releaseConnection(): Promise<void> {
    this.#endTurn();
    return Promise.resolve();
  }

  beginTransaction(): Promise<void> {
    // A plain `begin` takes the write lock late, and then fails without waiting if another process has it.
    return this.#connection.run('begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.#connection.run('commit');
  }

  rollbackTransaction(): Promise<void> {
    return this.#connection.run('rollback');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    await this.#connection.close();
    await this.releaseConnection();
  }
}
