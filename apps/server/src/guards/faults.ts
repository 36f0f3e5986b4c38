import { ServerError } from '@colyseus/core';
import type { Log } from '../observe/index.ts';

/** A fault in a tick comes back thirty times a second. */
const REPEAT_MS = 10_000;
const MOST_REMEMBERED = 100;

export interface FaultLog {
  report(error: unknown): void;
  /** Runs a piece of a tick. If it throws, the rest of the tick goes on. */
  contain(work: () => void): void;
}

/** Guards against errors from game code, any of which by default ends the process. */
export function createFaultLog(log: Log): FaultLog {
  const loggedAtMs = new Map<string, number>();

  function report(error: unknown): void {
    // A join that was turned away is an answer, not a fault.
    if (error instanceof ServerError) return;
    const nowMs = performance.now();
    if (nowMs - (loggedAtMs.get(String(error)) ?? -Infinity) < REPEAT_MS) return;
    if (loggedAtMs.size >= MOST_REMEMBERED) loggedAtMs.clear();
    loggedAtMs.set(String(error), nowMs);
    log.error({ err: error }, 'The island carried on past a fault');
  }

  function contain(work: () => void): void {
    try {
      work();
    } catch (error) {
      report(error);
    }
  }

  return { report, contain };
}
