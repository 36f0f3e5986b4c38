import { type CombatRules, type Item, type Slot, SLOTS } from '@tidewake/schema';
import { combatStats, type ItemTable, slotsToFill, type WornIds } from '@tidewake/sim';

/** What wearing an item would change. Only a preview: the server decides what is really worn. */
export function tryOn(item: Item, worn: WornIds, items: ItemTable, rules: CombatRules, chosen?: Slot) {
  const after = { ...worn };
  const replaced: Item[] = [];
  const slots = slotsToFill(item, worn, chosen && item.slots.includes(chosen) ? chosen : undefined);
  for (const slot of slots) {
    const other = items.get(after[slot] ?? '');
    if (!other) continue;
    replaced.push(other);
    for (const freed of slotsToFill(other, worn, slot)) delete after[freed];
  }
  for (const slot of slots) after[slot] = item.id;

  const [was, would] = [combatStats(worn, items, rules), combatStats(after, items, rules)];
  return {
    worn: after,
    replaced,
    change: { damage: would.damage - was.damage, armour: would.armour - was.armour },
  };
}

export function sameWorn(a: WornIds, b: WornIds): boolean {
  return SLOTS.every((slot) => a[slot] === b[slot]);
}
