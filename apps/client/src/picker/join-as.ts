import { Ending } from '@tidewake/netcode';
import { toast } from '../ui/toast.ts';
import { type HeroIdentity, savedHeroes, tabHero } from './saved-heroes.ts';

const NOT_SAVED =
  'This browser cannot save your hero. To keep them, choose Switch hero in the menu, and copy their code.';

export type Join = (hero: HeroIdentity) => Promise<void>;

/**
 * Joins as a hero and makes them this tab's. The key is saved first: the server may make the hero
 * even though its answer never arrives. Only a clear refusal of a key that is new here drops it.
 */
export async function joinAs({ name, key, body }: HeroIdentity, join: Join): Promise<void> {
  const hero = { name, key, body };
  const known = savedHeroes.get(key) !== undefined;
  savedHeroes.save(hero);
  tabHero.set(hero);
  try {
    await join(hero);
  } catch (error) {
    tabHero.clear();
    // A takeover is no refusal: the hero exists, and another tab is playing them.
    const refused = error instanceof Ending && error.reason !== 'takeover';
    if (refused && !known) savedHeroes.forget(key);
    throw error;
  }
  if (!savedHeroes.outlastsTab(key)) toast(NOT_SAVED);
}
