import { STEP_MS } from '@tidewake/schema';
import pLimit from 'p-limit';

/** Two rooms a tick. A room's set-up and its first tick take a few milliseconds each. */
const GAP_MS = STEP_MS / 2;

/**
 * Spreads a burst of openings over many ticks, so that it does not hold up the rooms in play. Await the result before
 * each opening. The wait comes before Colyseus is asked, since it takes a process that is slow to answer for dead.
 */
export function createOpeningTurns(): () => Promise<void> {
  const oneAtATime = pLimit(1);
  return () =>
    new Promise((start) => {
      void oneAtATime(() => {
        start();
        return new Promise((resolve) => setTimeout(resolve, GAP_MS).unref());
      });
    });
}
