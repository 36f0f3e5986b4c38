import type { ItemStat } from '@tidewake/client-core';
import { translatable } from '@tidewake/schema';
import type { ItemTable } from '@tidewake/sim';
import { combat, type CombatRules } from '../shared.ts';
import { swingDamage, totalArmour, type CombatBonus } from '../shared/damage.ts';

const SWORD = '.......## ......### .....###. .#..###.. .#####... ..###.... ..####... ##..##... ##.......';
const SHIELD = '######### ####.#### ####.#### ##.....## ####.#### .###.###. .#######. ..#####.. ....#....';

/** A hero's numbers as a fight uses them, for the bag to show. */
export function combatStats(items: ItemTable, rules: CombatRules, bonus?: () => CombatBonus): ItemStat[] {
  return [
    {
      label: translatable('Damage'),
      picture: SWORD,
      ofItem: (item) => combat.itemOf(item).damage + (combat.itemOf(item).attack?.damage ?? 0),
      ofOutfit: (worn) => swingDamage(worn, items, rules, bonus?.()),
    },
    {
      label: translatable('Armour'),
      picture: SHIELD,
      ofItem: (item) => combat.itemOf(item).armour,
      ofOutfit: (worn) => totalArmour(worn, items, bonus?.()),
    },
  ];
}
