import { text, type Text } from '@tidewake/schema';
import { readGuests, type Guest } from './guest-names.ts';
import { explainSanction, isInForce, type Sanction } from './sanctions.ts';
import type { Database } from './tables.ts';

/** Who is asking to play, as the database knows them. */
export interface Credentials {
  keyHash: string;
  /** Undefined for the server's own machine. */
  addressHash?: string | undefined;
}

/** What the operators have decided about one player. */
export interface ModerationStatus {
  /** Of their hero, if there is one. */
  name: string | undefined;
  /** Undefined unless their hero is a guest. */
  guest: Guest | undefined;
  /** Why they may not play. */
  barred: Text | undefined;
  /** Why they may not carry on, though they may join afresh. */
  kicked: Text | undefined;
  mute: Sanction | undefined;
}

const REPLACED = text('This hero code has been replaced. Use the new one, which whoever runs the game has.');
const BANNED = [
  text('You are banned from this game.'),
  text('You are banned from this game for {time}.'),
] as const;
const ADDRESS_BANNED = [
  text('Your network address is banned from this game.'),
  text('Your network address is banned from this game for {time}.'),
] as const;

/** Every change that an operator makes raises this, so a server need look at nothing else until it does. */
export async function readRevision(db: Database): Promise<number> {
  return (await db.selectFrom('tidewake_moderation').select('revision').executeTakeFirstOrThrow()).revision;
}

/** In the order asked, and in four queries at most however many there are. */
export async function readModeration(
  db: Database,
  players: readonly Credentials[],
): Promise<ModerationStatus[]> {
  const keyHashes = players.map(({ keyHash }) => keyHash);
  // An empty list is not SQL, and no hash is empty.
  const addressHashes = players.map(({ addressHash }) => addressHash ?? '');
  const rows = await db
    .selectFrom('heroes')
    .leftJoin('hero_sanctions', 'hero_id', 'id')
    .select(['id', 'key_hash', 'name', 'is_guest', 'kind', 'reason', 'ends_ms'])
    .where('key_hash', 'in', keyHashes)
    .execute();
  const addressBans = await db
    .selectFrom('hero_sanctions')
    .select(['address_hash', 'reason', 'ends_ms'])
    .where('address_hash', 'in', addressHashes)
    .execute();
  const retired = await db
    .selectFrom('hero_retired_keys')
    .select('key_hash')
    .where('key_hash', 'in', keyHashes)
    .execute();
  const guests = await readGuests(
    db,
    rows.filter(({ is_guest }) => is_guest).map(({ id }) => id),
  );

  return players.map(({ keyHash, addressHash }) => {
    const own = rows.filter(({ key_hash }) => key_hash === keyHash);
    const [ban, kick, mute] = ['ban', 'kick', 'mute'].map((wanted) =>
      own.find((row) => row.kind === wanted && isInForce(row)),
    );
    const addressBan = addressBans.find((row) => row.address_hash === addressHash && isInForce(row));
    const isRetired = retired.some(({ key_hash }) => key_hash === keyHash);
    return {
      name: own[0]?.name,
      guest: own[0] && guests.get(own[0].id),
      barred:
        (ban && explainSanction(ban, ...BANNED)) ??
        (addressBan && explainSanction(addressBan, ...ADDRESS_BANNED)) ??
        (isRetired ? REPLACED : undefined),
      kicked: kick && explainSanction(kick, text('You were kicked from the game.')),
      mute: mute && { reason: mute.reason, ends_ms: mute.ends_ms },
    };
  });
}
