import type { HeroView } from '@tidewake/netcode';
import type { ItemTable, WornIds } from '@tidewake/sim';
import { NO_WEAPON, combat, weaponOf, type CombatRules } from '../shared.ts';
import type { Attack } from './attack.ts';

/** What a hero attacks with. */
export interface HeldWeapon {
  /** What its shots are known by. It is '' for bare hands. */
  source: string;
  /** Whether it is one of `weapons` in `world.json`, and not an item or bare hands. */
  isGiven: boolean;
  attack: Attack | undefined;
}

/** No item's id has a colon. */
const GIVEN = 'weapon:';

/** The weapon that a feature gave a hero, or else the item in their hand, or else the default. Undefined if they cannot attack. */
export function heldWeapon(
  hero: HeroView['state'],
  worn: WornIds,
  items: ItemTable,
  rules: CombatRules,
): HeldWeapon | undefined {
  const item = weaponOf(worn, items);
  const id = combat.heroOf(hero).weapon ?? (item ? undefined : rules.weapon);
  if (id === NO_WEAPON) return undefined;
  const attack = id === undefined ? undefined : rules.weapons[id];
  return attack
    ? { source: GIVEN + id, isGiven: true, attack }
    : { source: item?.id ?? '', isGiven: false, attack: item?.attack };
}

/** The attack of the hero's weapon that has this `source`. */
export function attackOfSource(source: string, items: ItemTable, rules: CombatRules): Attack | undefined {
  if (source.startsWith(GIVEN)) return rules.weapons[source.slice(GIVEN.length)];
  return weaponOf({ weapon: source }, items)?.attack;
}
