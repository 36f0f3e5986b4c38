import type { Log } from './log.ts';

const QUIET_MS = 10 * 60_000;
/** Anyone can make up origins, and must not be able to fill the log with them. */
const MOST_LINES = 20;

/** Logs what a request shows to be wrong with the hosting. */
export type Advise = (advice: string) => void;

/** Each piece of advice is logged once in ten minutes, however many requests call for it. */
export function createAdviser(log: Log): Advise {
  const given = new Set<string>();
  return (advice) => {
    if (given.has(advice) || given.size === MOST_LINES) return;
    given.add(advice);
    setTimeout(() => given.delete(advice), QUIET_MS).unref();
    log.warn(advice);
  };
}
