import { inEnglish } from '@tidewake/schema/internal';
import type { Terms } from '../cli/index.ts';
import { StartupError } from '../startup-error.ts';
import { explainSanction, isInForce, type Tables, type Transaction } from '../storage/index.ts';
import { decideAddressBan, warnOfAddressBans } from './address-ban.ts';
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
  const address = kind === 'ban' ? await decideAddressBan(transaction, hero, terms) : undefined;
  const sanction = {
    reason: terms.reason ?? null,
    ends_ms: terms.forMs === undefined ? null : Date.now() + terms.forMs,
    address_hash: address?.hash ?? null,
  };
  await transaction
    .insertInto('hero_sanctions')
    .values({ hero_id: hero.id, kind, ...sanction })
    .onConflict((conflict) => conflict.columns(['hero_id', 'kind']).doUpdateSet(sanction))
    .execute();

  const values = { name: hero.name, done: PAST[kind] };
  const told = explainSanction(
    sanction,
    { english: '{name} is {done}.', values },
    { english: '{name} is {done} for {time}.', values },
  );
  return [inEnglish(told), ...(address?.report ?? [])].join('\n');
}

export async function lift(transaction: Transaction, hero: HeroRow, kind: Kind): Promise<string> {
  const lifted = await transaction
    .deleteFrom('hero_sanctions')
    .where('hero_id', '=', hero.id)
    .where('kind', '=', kind)
    .returning(['reason', 'ends_ms'])
    .executeTakeFirst();
  const done = `${hero.name} ${lifted && isInForce(lifted) ? 'is no longer' : 'was not'} ${PAST[kind]}.`;
  return [done, ...(kind === 'ban' ? await warnOfAddressBans(transaction, hero) : [])].join('\n');
}
