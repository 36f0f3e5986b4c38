import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  markAsAbortedTransactionErrorOrThrow,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';

/** How long a transaction waits for another process to unlock the file, counted from when it was asked for. */
const LOCK_WAIT_MS = 4000;
/** The wait is set in steps of this, so that it changes only when transactions queue for long. */
const LOCK_WAIT_STEP_MS = 250;

type Reply<Row> = { result: QueryResult<Row> } | { error: string; aborted: boolean };

class ThreadConnection implements DatabaseConnection {
  readonly #thread: Worker;
  #failure?: Error;

  constructor(file: string) {
    this.#thread = new Worker(new URL('./sqlite-thread.js', import.meta.url), {
      workerData: file,
      execArgv: [],
    });
    this.#thread.on('error', (error) => (this.#failure = error));
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#failure) throw this.#failure;
    this.#thread.postMessage({ sql, parameters }, []);
    const [reply] = (await once(this.#thread, 'message')) as [Reply<Row>];
    if ('result' in reply) return reply.result;

    const error = new Error(reply.error);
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
    await this.#thread.terminate();
  }
}

/** Kysely's driver for one libsql connection on a thread of its own, lent to one caller at a time, in order. */
export class ThreadDriver implements Driver {
  readonly #connection: ThreadConnection;
  #lastTurn = Promise.resolve();
  #endTurn = () => {};
  #turnAskedAtMs = 0;
  #lockWaitMs: number | undefined;

  constructor(file: string) {
    this.#connection = new ThreadConnection(file);
  }

  init(): Promise<void> {
    return this.#setLockWait(LOCK_WAIT_MS);
  }

  async acquireConnection(): Promise<ThreadConnection> {
    const askedAtMs = performance.now();
    const previousTurn = this.#lastTurn;
    let endTurn = () => {};
    this.#lastTurn = new Promise((resolve) => (endTurn = resolve));
    await previousTurn;
    this.#endTurn = endTurn;
    this.#turnAskedAtMs = askedAtMs;
    return this.#connection;
  }

  releaseConnection(): Promise<void> {
    this.#endTurn();
    return Promise.resolve();
  }

  async beginTransaction(): Promise<void> {
    // A queue behind a locked file fails together, instead of each waiting out the lock in turn.
    const queuedSteps = Math.floor((performance.now() - this.#turnAskedAtMs) / LOCK_WAIT_STEP_MS);
    await this.#setLockWait(Math.max(0, LOCK_WAIT_MS - queuedSteps * LOCK_WAIT_STEP_MS));
    // A plain `begin` takes the write lock late, and then fails without waiting if another process has it.
    await this.#connection.run('begin immediate');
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

  async #setLockWait(waitMs: number): Promise<void> {
    if (waitMs === this.#lockWaitMs) return;
    await this.#connection.run(`pragma busy_timeout = ${waitMs}`);
    this.#lockWaitMs = waitMs;
  }
}
