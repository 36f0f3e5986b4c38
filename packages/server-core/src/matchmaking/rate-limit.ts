import { ServerError } from '@colyseus/core';
import { text, type Text } from '@tidewake/schema';
import { packText } from '@tidewake/schema/internal';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Source } from '../http/index.ts';

const TOO_MANY_REQUESTS = 429;

/** Both reject once the address has used up its limit. The server's own machine is exempt. */
export interface RateLimit {
  /** Counts one against an address. */
  count(source: Source): Promise<void>;
  /** Counts nothing. */
  check(source: Source): Promise<void>;
}

/** Each address may have `points` in `duration` seconds. */
export function createRateLimit(limit: { points: number; duration: number }, complaint: Text): RateLimit {
  const limiter = new RateLimiterMemory(limit);

  function refuse({ msBeforeNext }: RateLimiterRes): never {
    // The limiter works this out from the wall clock, which may have been set back.
    const seconds = Math.min(limit.duration, Math.ceil(msBeforeNext / 1000));
    throw new ServerError(TOO_MANY_REQUESTS, packText(text(complaint, { seconds })));
  }

  return {
    async count({ address }) {
      if (address !== undefined) await limiter.consume(address).catch(refuse);
    },
    async check({ address }) {
      const used = address === undefined ? null : await limiter.get(address);
      if (used?.remainingPoints === 0 && used.msBeforeNext > 0) refuse(used);
    },
  };
}
