import type { CombatRules } from '@tidewake/schema';
import { gearStats, type ItemTable, type WornIds } from '../gear/index.ts';

export function swingDamage(worn: WornIds, items: ItemTable, rules: CombatRules): number {
  return gearStats(worn, items).damage + (worn.weapon ? 0 : rules.unarmedDamage);
}

/** Each point of armour takes off less than the one before, so no outfit makes a hero safe. */
export function damageTaken(damage: number, worn: WornIds, items: ItemTable, rules: CombatRules): number {
  return Math.ceil((damage * rules.armourToHalve) / (rules.armourToHalve + gearStats(worn, items).armour));
}

/** A hero's numbers as a fight uses them, for showing to the player. */
export function combatStats(worn: WornIds, items: ItemTable, rules: CombatRules) {
  return { damage: swingDamage(worn, items, rules), armour: gearStats(worn, items).armour };
}
