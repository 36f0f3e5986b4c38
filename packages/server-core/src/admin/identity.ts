import { newHeroName, type Body } from '@tidewake/schema/internal';
import { newHeroKey, writeHeroCode } from '@tidewake/schema/internal/hero-code';
import { foldName } from '../names/index.ts';
import { StartupError } from '../startup-error.ts';
import { writeGuestName } from '../storage/guest-names.ts';
import { findLookalikes, hashKey, isAccount, reserveName, type Transaction } from '../storage/index.ts';
import type { HeroRow } from './heroes.ts';

export async function rename(transaction: Transaction, hero: HeroRow, wanted: string): Promise<string> {
  const { data: name, error } = newHeroName.safeParse(wanted);
  if (error) throw new StartupError(error.issues[0]!.message);
  const isFree = hero.is_guest
    ? (await findLookalikes(transaction, name)).length === 0
    : await reserveName(transaction, hero.id, name);
  if (!isFree) throw new StartupError(`The name ${name} is taken, or is too like one that is.`);

  if (hero.is_guest) await writeGuestName(transaction, hero.id, name);
  else {
    await transaction
      .updateTable('heroes')
      .set({ name, folded_name: foldName(name) })
      .where('id', '=', hero.id)
      .execute();
  }
  return `${hero.name} is now ${name}.`;
}

/** Gives the hero a new key, and returns its code. The old key is remembered, so that it cannot even make a new hero. */
export async function replaceCode(transaction: Transaction, hero: HeroRow): Promise<string> {
  if (isAccount(hero.key_hash))
    throw new StartupError(`${hero.name} signs in with an account, and has no code.`);
  const key = newHeroKey();
  await transaction
    .insertInto('hero_retired_keys')
    .values({ key_hash: hero.key_hash, hero_id: hero.id })
    .execute();
  await transaction
    .updateTable('heroes')
    .set({ key_hash: hashKey(key) })
    .where('id', '=', hero.id)
    .execute();
  const code = writeHeroCode({ name: hero.name, key, body: JSON.parse(hero.body) as Body });
  const warning = hero.is_guest
    ? `${hero.name} is a guest. If the game has "entry": "guest", its page takes no code, and they start again as a new guest.\n`
    : '';
  return `${warning}The old code of ${hero.name} no longer works. Give this one to their owner alone:\n${code}`;
}
