import { ServerError } from '@colyseus/core';
import { Refusal, text } from '@tidewake/schema';
import {
  heroKey,
  heroName,
  isOffered,
  joinOptions,
  joinStatusOf,
  type GameData,
} from '@tidewake/schema/internal';
import { z } from 'zod';
import type { Source } from '../http/index.ts';
import { chosenName } from '../names/index.ts';
import { describeIssue } from '../realm/answer.ts';
import { joinErrorFor, type Admitted } from '../roster/admitted.ts';
import { isRetiredKey } from '../storage/claim.ts';
import { Barred, hashAccount, hashKey, type Storage } from '../storage/index.ts';
import { createRateLimit } from './rate-limit.ts';
import type { FindAccount } from './sign-in.ts';

/** For each address. A classroom fits under both. */
const JOINS = { points: 300, duration: 60 };
const NEW_HEROES = { points: 60, duration: 600 };

const versions = z.object({
  protocol: z.unknown().optional(),
  revision: z.unknown().optional(),
  features: z.record(z.string(), z.unknown()).catch({}),
});
const connectionOptions = joinOptions.omit({ name: true, key: true });
const ownIdentity = z.object({ name: heroName, key: heroKey });

/** Rejects with a ServerError that is fit to show. */
export type Admit = (options: unknown, source: Source, token: string | undefined) => Promise<Admitted>;

/**
 * Decides who may have a seat, before any room is found or opened. It claims nothing, since a client may vanish
 * before it takes its seat.
 */
export function createAdmission(data: GameData, storage: Storage, findAccount: FindAccount): Admit {
  const joins = createRateLimit(
    JOINS,
    text('Too many joins have come from your address. Try again in {seconds} s.'),
  );
  const newHeroes = createRateLimit(
    NEW_HEROES,
    text('Too many new heroes have come from your address. Try again in {seconds} s.'),
  );

  const admit: Admit = async (options, source, token) => {
    await joins.count(source);
    // Versions come first: a client of another one may well send other fields.
    refuseOutdated(data, options);
    const { body, create, guest, ticket, resuming, afresh } = parse(connectionOptions, options);

    const account = await findAccount(token);
    const { name, keyHash } = account
      ? { ...account, keyHash: hashAccount(account.id) }
      : keyHolderOf(options);
    const addressHash = source.address && (await storage.hashAddress(source.address));
    const status = await storage.moderationOf({ keyHash, addressHash });
    const isGuest = !account && guest === true;
    if (status.barred) {
      // A guest has nowhere to enter a new hero code, so their page is told to drop the key.
      const isRetired = isGuest && (await storage.transaction((db) => isRetiredKey(db, keyHash)));
      throw isRetired ? unknownKey() : new Barred(status.barred);
    }

    if (status.name === undefined) {
      if (create === false) throw unknownKey();
      if (isGuest && data.world.entry !== 'guest') throw new Refusal('This game does not take guests.');
      if (body && !isOffered(data.items, body.base))
        throw new Refusal('This game does not offer that body. Choose another.');
      if (!account) parse(chosenName, name);
      await newHeroes.count(source);
    }
    const { isPlayers: ownsAddress, uncountedHops } = source;
    return {
      keyHash,
      addressHash,
      ownsAddress,
      uncountedHops,
      name,
      isGuest,
      body,
      ticket,
      resuming,
      afresh,
    };
  };
  return (...args) => admit(...args).catch((error: unknown) => Promise.reject(joinErrorFor(error)));
}

const unknownKey = () => new ServerError(joinStatusOf('unknown'), 'No hero has this key.');

function refuseOutdated(data: GameData, options: unknown): void {
  const { protocol, revision, features = {} } = versions.safeParse(options).data ?? {};
  const differs = Object.entries(features).some(([name, version]) => data.features[name] !== version);
  if (protocol === data.protocol && revision === data.revision && !differs) return;
  throw new ServerError(
    joinStatusOf('outdated'),
    'The server has another version or other data files. Reload the page.',
  );
}

function keyHolderOf(options: unknown): { name: string; keyHash: string } {
  const { name, key } = parse(ownIdentity, options);
  return { name, keyHash: hashKey(key) };
}

function parse<Format extends z.ZodType>(format: Format, value: unknown): z.output<Format> {
  const parsed = format.safeParse(value);
  if (!parsed.success) throw new Refusal(describeIssue(parsed.error));
  return parsed.data;
}
