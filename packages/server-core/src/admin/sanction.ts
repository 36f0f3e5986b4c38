import type { Terms } from '../cli/index.ts';
import { StartupError } from '../startup-error.ts';
import { ADDRESS_DAYS, explainSanction, isInForce, type Tables, type Transaction } from '../storage/index.ts';
import { isPlaying, type HeroRow } from './heroes.ts';

type Kind = Tables['hero_sanctions']['kind'];
const PAST = { ban: 'banned', mute: 'muted', kick: 'kicked' };

/** Replaces any sanction of the same kind. Returns what to tell the operator. */
export async function impose(
  transaction: Transaction,
  hero: HeroRow,
  kind: Kind,
  terms: Terms,
): Promise<string> {
  if (kind === 'kick' && !isPlaying(hero)) throw new StartupError(`${hero.name} is not playing.`);
  const sanction = {
    reason: terms.reason ?? null,
    ends_ms: terms.forMs === undefined ? null : Date.now() + terms.forMs,
    address_hash: terms.address ? hero.address_hash : null,
  };
  await transaction
    .insertInto('hero_sanctions')
    .values({ hero_id: hero.id, kind, ...sanction })
    .onConflict((conflict) => conflict.columns(['hero_id', 'kind']).doUpdateSet(sanction))
    .execute();

  const done = explainSanction(`${hero.name} is ${PAST[kind]}`, sanction);
  return terms.address ? `${done}\n${await describeAddressBan(transaction, hero)}` : done;
}

async function describeAddressBan(transaction: Transaction, { id, address_hash }: HeroRow): Promise<string> {
  if (address_hash === null) {
    return `No address is banned. Theirs was this machine's, could be a proxy's, or is over ${ADDRESS_DAYS} days old. Behind a proxy, start the server with --trust-proxy.`;
  }
  const others = await transaction
    .selectFrom('heroes')
    .select('id')
    .where('address_hash', '=', address_hash)
    .where('id', '!=', id)
    .execute();
  return `Their address is banned too. Other heroes who last came from it: ${others.length}.`;
}

export async function lift(transaction: Transaction, hero: HeroRow, kind: Kind): Promise<string> {
  const lifted = await transaction
    .deleteFrom('hero_sanctions')
    .where('hero_id', '=', hero.id)
    .where('kind', '=', kind)
    .returning(['reason', 'ends_ms'])
    .executeTakeFirst();
  return `${hero.name} ${lifted && isInForce(lifted) ? 'is no longer' : 'was not'} ${PAST[kind]}.`;
}
