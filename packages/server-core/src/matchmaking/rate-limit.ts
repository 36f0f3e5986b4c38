import { ServerError } from '@colyseus/core';
import { text, type Text } from '@tidewake/schema';
import { packText } from '@tidewake/schema/internal';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Source } from '../http/index.ts';

const TOO_MANY_REQUESTS = 429;

/** Counts one against an address, and rejects once it has had `points` in `duration` seconds. The server's own machine is exempt. */
export function createRateLimit(
  limit: { points: number; duration: number },
  complaint: Text,
): (source: Source) => Promise<void> {
  const limiter = new RateLimiterMemory(limit);
  return async ({ address }) => {
    if (address === undefined) return;
    await limiter.consume(address).catch(({ msBeforeNext }: { msBeforeNext: number }) => {
      // The limiter works this out from the wall clock, which may have been set back.
      const seconds = Math.min(limit.duration, Math.ceil(msBeforeNext / 1000));
      throw new ServerError(TOO_MANY_REQUESTS, packText(text(complaint, { seconds })));
    });
  };
}
