import { setImmediate as nextTurn, setTimeout as realSleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { afterAll, vi } from 'vitest';

/** The clock's top speed, which leaves files and compression time to finish before anything times out. */
const MS_PER_REAL_MS = 10;
/** It keeps to that speed by sleeping once in this many of its milliseconds, since waking up costs CPU. */
const MS_PER_SLEEP = 50;

let isRunning = false;

/**
 * Until the test file ends, time in this process passes a millisecond at a time, with sockets served in between.
 * A busy machine then slows server, link and clients alike, so the only stalls are those that a test makes.
 * `launchGame` calls it for you. A second call in the same file changes nothing.
 */
export function useSteadyClock(): void {
  if (isRunning) return;
  isRunning = true;
  vi.useFakeTimers({
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  });
  const queries: Promise<unknown>[] = [];
  const stopWatching = watchQueries(queries);
  const stopped = new AbortController();

  async function run(): Promise<void> {
    while (!stopped.signal.aborted) {
      const pace = realSleep(MS_PER_SLEEP / MS_PER_REAL_MS);
      for (let ms = 0; ms < MS_PER_SLEEP; ms++) {
        if (queries.length > 0) await Promise.all(queries.splice(0));
        vi.advanceTimersByTime(1);
        await nextTurn();
      }
      await pace;
    }
  }

  const running = run();
  afterAll(async () => {
    isRunning = false;
    stopped.abort();
    await running;
    vi.useRealTimers();
    stopWatching();
  });
}

/** Collects a promise for each answer that SQLite's thread owes, so that a slow disk can stop the clock too. */
function watchQueries(queries: Promise<unknown>[]): () => void {
  const { postMessage } = Worker.prototype as { postMessage: (this: Worker, query: unknown) => void };
  Worker.prototype.postMessage = function (this: Worker, query: unknown) {
    queries.push(new Promise((resolve) => this.once('message', resolve)));
    postMessage.call(this, query);
  };
  return () => void (Worker.prototype.postMessage = postMessage);
}
