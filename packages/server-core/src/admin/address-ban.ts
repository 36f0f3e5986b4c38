import type { Terms } from '../cli/index.ts';
import { ADDRESS_DAYS, isInForce, type Transaction } from '../storage/index.ts';
import { isPlaying, type HeroRow } from './heroes.ts';

/** "Most players" is judged by this many of the latest, so that it soon follows a move to another host. */
const LATEST_HEROES = 50;
/** Fewer others than this in play say nothing about the host. */
const FEWEST_IN_PLAY = 2;

type Arrival = Pick<HeroRow, 'address_hash' | 'uncounted_hops'>;

const bansOf = (transaction: Transaction) =>
  transaction
    .selectFrom('hero_sanctions')
    .select(['hero_id', 'reason', 'ends_ms', 'address_hash'])
    .where('kind', '=', 'ban');

/**
 * Whether the other players show that the hero's address is a proxy's: most of them are there too, or most of their
 * addresses pass on joins for someone else, as a host's many edge servers do. The hero's own headers never decide it.
 */
function isShared(hero: Arrival, others: Arrival[]): boolean {
  const elsewhere = others.filter(({ address_hash }) => address_hash !== hero.address_hash);
  if (others.length > 2 * elsewhere.length) return true;
  const countAddresses = (arrivals: Arrival[]) =>
    new Set(arrivals.map(({ address_hash }) => address_hash)).size;
  const direct = elsewhere.filter(({ uncounted_hops }) => uncounted_hops === 0);
  return hero.uncounted_hops > 0 && countAddresses(elsewhere) > 2 * countAddresses(direct);
}

async function mostPlayersShare(transaction: Transaction, hero: HeroRow): Promise<boolean> {
  const latest = await transaction
    .selectFrom('heroes')
    .select(['id', 'address_hash', 'uncounted_hops', 'playing_on', 'seen_ms'])
    .where('address_hash', 'is not', null)
    .where('id', '!=', hero.id)
    .orderBy('seen_ms', 'desc')
    .limit(LATEST_HEROES)
    .execute();
  // Someone who comes back with a new hero after each ban must not become most of the players that way.
  const banned = new Set(
    (await bansOf(transaction).execute()).filter(isInForce).map(({ hero_id }) => hero_id),
  );
  const unbanned = latest.filter(({ id }) => !banned.has(id));
  const playing = unbanned.filter(isPlaying);
  return (
    isShared(hero, unbanned.length > 0 ? unbanned : latest) ||
    (playing.length >= FEWEST_IN_PLAY && isShared(hero, playing))
  );
}

/** The address that a ban of this hero takes in, if any, and what to tell the operator about it. */
export async function decideAddressBan(
  transaction: Transaction,
  hero: HeroRow,
  { address, evenIfShared }: Terms,
): Promise<{ hash: string | null; report: string[] }> {
  const earlier = await bansOf(transaction).where('hero_id', '=', hero.id).executeTakeFirst();
  const lifted =
    earlier?.address_hash && isInForce(earlier)
      ? ['This replaces their earlier ban, and lifts that of its address.']
      : [];
  const none = (...why: string[]) => ({ hash: null, report: [...why, ...lifted] });

  if (!address) return none();
  if (hero.address_hash === null) {
    return none(
      `No address is banned. Theirs was this machine's, could be a proxy's, or is over ${ADDRESS_DAYS} days old. Behind a proxy, start the server with --trust-proxy.`,
    );
  }
  if (!evenIfShared && (await mostPlayersShare(transaction, hero))) {
    return none(
      "No address is banned. Most players share theirs, or come through proxies as they do. Set --trust-proxy to the number of your host's proxies: the server's log says what it has seen. If the address is truly this player's, ban again with --even-if-shared.",
    );
  }
  const others = await transaction
    .selectFrom('heroes')
    .select('id')
    .where('address_hash', '=', hero.address_hash)
    .where('id', '!=', hero.id)
    .execute();
  return {
    hash: hero.address_hash,
    report: [`Their address is banned too. Other heroes who last came from it: ${others.length}.`],
  };
}

/** Names the other heroes whose bans keep this one out. */
export async function warnOfAddressBans(
  transaction: Transaction,
  { address_hash }: HeroRow,
): Promise<string[]> {
  if (address_hash === null) return [];
  const bans = await bansOf(transaction).where('address_hash', '=', address_hash).execute();
  return bans
    .filter(isInForce)
    .map(({ hero_id }) => `Their address is still banned, with the hero whose id is ${hero_id}.`);
}
