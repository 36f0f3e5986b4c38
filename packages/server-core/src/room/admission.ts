import { ServerError, type AuthContext } from '@colyseus/core';
import { joinOptions, joinStatusOf, type JoinOptions } from '@tidewake/schema';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import { describe } from '../realm/answer.ts';
import type { Services } from '../realm/realm.ts';

const TOO_MANY_REQUESTS = 429;
const SERVICE_UNAVAILABLE = 503;

/** For each address. A classroom fits under both. */
const JOINS = { points: 300, duration: 60 };
const NEW_HEROES = { points: 60, duration: 600 };
/** The server's own machine runs bots, and may do this many times as much. */
const OWN_MACHINE_FACTOR = 10;

const versions = z.object({
  protocol: z.unknown().optional(),
  revision: z.unknown().optional(),
  features: z.record(z.string(), z.unknown()).catch({}),
});

/**
 * Guards against anyone filling seats, and so opening rooms, as fast as they can ask. It runs in the static `onAuth`,
 * before any room is found or made. It claims nothing, since a client may vanish before `onJoin` with no `onLeave`.
 */
export function createAdmission({
  data,
  storage,
}: Services): (options: unknown, context: AuthContext) => Promise<JoinOptions> {
  const joins = createLimit(JOINS, 'Too many joins have come from your address.');
  const newHeroes = createLimit(NEW_HEROES, 'Too many new heroes have come from your address.');

  return async (options, context) => {
    await joins(context);
    // Versions come first: a client of another one may well send other fields.
    const { protocol, revision, features = {} } = versions.safeParse(options).data ?? {};
    const differs = Object.entries(features).some(([name, version]) => data.features[name] !== version);
    if (protocol !== data.protocol || revision !== data.revision || differs) {
      throw new ServerError(
        joinStatusOf('outdated'),
        'The server has another version or other data files. Reload the page.',
      );
    }
    const parsed = joinOptions.safeParse(options);
    if (!parsed.success) throw new ServerError(joinStatusOf('refused'), describe(parsed.error));

    const isNew = await storage.isNewKey(parsed.data.key).catch((error: Error) => {
      throw new ServerError(SERVICE_UNAVAILABLE, error.message);
    });
    if (isNew && parsed.data.create === false)
      throw new ServerError(joinStatusOf('unknown'), 'No hero has this key.');
    if (isNew) await newHeroes(context);
    return parsed.data;
  };
}

function createLimit(limit: typeof JOINS, complaint: string): (context: AuthContext) => Promise<void> {
  const anywhere = new RateLimiterMemory(limit);
  const ownMachine = new RateLimiterMemory({ ...limit, points: limit.points * OWN_MACHINE_FACTOR });

  return async ({ ip, headers }) => {
    const address = String(ip);
    // A tunnel also connects from loopback, but says that it forwards.
    const isOwn = /^(::1$|(::ffff:)?127\.)/.test(address) && !headers.has('x-forwarded-for');
    await (isOwn ? ownMachine : anywhere)
      .consume(address)
      .catch(({ msBeforeNext }: { msBeforeNext: number }) => {
        // The limiter works this out from the wall clock, which may have been set back.
        const seconds = Math.min(limit.duration, Math.ceil(msBeforeNext / 1000));
        throw new ServerError(TOO_MANY_REQUESTS, `${complaint} Try again in ${seconds} s.`);
      });
  };
}
