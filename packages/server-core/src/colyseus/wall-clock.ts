import type { Room } from '@colyseus/core';

/**
 * Guards against the machine's clock being set. A room's clock reads `Date.now`, and drives its timers and
 * the limit on messages. A step back would stop those for that long, and a step forward
 * would fire every interval on each tick until it had caught up.
 */
export function ignoreWallClock({ clock }: Room): void {
  clock['now'] = () => Math.floor(performance.now());
  clock.start();
}
