import type { Connection } from '@tidewake/netcode';
import { heroMarks } from './hero-marks.ts';
import { tabHero } from './saved-heroes.ts';

/**
 * Call it when the hero in play gains something that their player would miss. The first call for a hero asks the
 * player to keep the hero's code, and the browser to keep its storage. A new item counts without a call.
 */
export function heroHasSomethingToLose(): void {
  const key = tabHero.get()?.key;
  if (!key || heroMarks.has('something-to-lose', key)) return;
  heroMarks.add('something-to-lose', key);
  // A plain-http LAN address has no `navigator.storage`.
  navigator.storage?.persist().catch(() => {});
}

/** Whether the hero owns anything more than the starter items. */
export function ownsNewItem({ bag, hero, items }: Pick<Connection, 'bag' | 'hero' | 'items'>): boolean {
  // An item that fills several slots is worn in each.
  const owned = [...new Set(Object.values(hero.worn)), ...bag.map(({ item }) => item)];
  const hasGrownStack = bag.some(({ item, count = 1 }) => count > (items.get(item)?.starterCount ?? 1));
  return hasGrownStack || new Set(owned).size < owned.length || owned.some((id) => !items.get(id)?.starter);
}
