import { itemsWorn, type ItemTable, type WornIds } from '@tidewake/sim';
import { combat, weaponOf, type CombatRules } from '../shared.ts';
import type { HeldWeapon } from './weapons.ts';

/** What a hero has in a fight besides their gear. */
export interface CombatBonus {
  /** Added to the damage of their gear. */
  damage?: number | undefined;
  /** Multiplies that sum. */
  damageFactor?: number | undefined;
  /** Added to the armour of their gear. */
  armour?: number | undefined;
}

/** The sum of one stat over what is worn. */
function wornTotal(stat: 'damage' | 'armour', worn: WornIds, items: ItemTable): number {
  return itemsWorn(worn, items).reduce((sum, item) => sum + combat.itemOf(item)[stat], 0);
}

export function swingDamage(
  worn: WornIds,
  items: ItemTable,
  rules: CombatRules,
  { damage = 0, damageFactor = 1 }: CombatBonus = {},
): number {
  const ofWeapon = worn.weapon ? (weaponOf(worn, items)?.attack?.damage ?? 0) : rules.unarmedDamage;
  return Math.max(0, wornTotal('damage', worn, items) + ofWeapon + damage) * damageFactor;
}

/** As `swingDamage`, for any weapon. One that was given stands in for the item in the hand. */
export function weaponDamage(
  { isGiven, attack }: HeldWeapon,
  worn: WornIds,
  items: ItemTable,
  rules: CombatRules,
  bonus?: CombatBonus,
): number {
  if (!isGiven) return swingDamage(worn, items, rules, bonus);
  const rest = Object.fromEntries(Object.entries(worn).filter(([, id]) => id !== worn.weapon));
  return swingDamage(rest, items, { ...rules, unarmedDamage: attack?.damage ?? rules.unarmedDamage }, bonus);
}

export function totalArmour(worn: WornIds, items: ItemTable, { armour = 0 }: CombatBonus = {}): number {
  return Math.max(0, wornTotal('armour', worn, items) + armour);
}

/** Each point of armour takes off less than the one before, so no outfit makes a hero safe. */
export function damageTaken(
  damage: number,
  worn: WornIds,
  items: ItemTable,
  rules: CombatRules,
  bonus?: CombatBonus,
): number {
  return Math.ceil((damage * rules.armourToHalve) / (rules.armourToHalve + totalArmour(worn, items, bonus)));
}
