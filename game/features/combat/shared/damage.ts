import { itemsWorn, type ItemTable, type WornIds } from '@tidewake/sim';
import { combat, weaponOf, type CombatRules } from '../shared.ts';

/** The sum of one stat over what is worn. */
export function wornTotal(stat: 'damage' | 'armour', worn: WornIds, items: ItemTable): number {
  return itemsWorn(worn, items).reduce((sum, item) => sum + combat.itemOf(item)[stat], 0);
}

export function swingDamage(worn: WornIds, items: ItemTable, rules: CombatRules): number {
  return (
    wornTotal('damage', worn, items) +
    (worn.weapon ? (weaponOf(worn, items)?.attack?.damage ?? 0) : rules.unarmedDamage)
  );
}

/** Each point of armour takes off less than the one before, so no outfit makes a hero safe. */
export function damageTaken(damage: number, worn: WornIds, items: ItemTable, rules: CombatRules): number {
  return Math.ceil((damage * rules.armourToHalve) / (rules.armourToHalve + wornTotal('armour', worn, items)));
}
