import { Refusal } from '@tidewake/schema';
import { toast } from '../ui/toast.ts';
import { type HeroIdentity, savedHeroes, tabHero } from './saved-heroes.ts';

export type Join = (hero: HeroIdentity) => Promise<void>;

/**
 * Joins as a hero and makes them this tab's. The key is saved first: the server may make the hero
 * even though its answer never arrives. Only a clear refusal of a key that is new here drops it.
 */
export async function joinAs({ name, key, body }: HeroIdentity, join: Join): Promise<void> {
  const hero = { name, key, body };
  const known = savedHeroes.get(key) !== undefined;
  const saved = savedHeroes.save(hero);
  tabHero.set(hero);
  try {
    await join(hero);
  } catch (error) {
    tabHero.clear();
    if (error instanceof Refusal && !known) savedHeroes.forget(key);
    throw error;
  }
  if (!saved && !known)
    toast('This browser is not saving site data, so this hero is lost when the tab closes.');
}
