import type { Item, Slot } from '@tidewake/schema';
import { SLOTS } from '@tidewake/schema/internal';
import type { ItemTable, WornIds } from '@tidewake/sim';
import { slotsToFill } from '@tidewake/sim/internal';

/** What wearing an item would change. Only a preview: the server decides what is really worn. */
export function tryOn(item: Item, worn: WornIds, items: ItemTable, chosen?: Slot) {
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

  return { worn: after, replaced };
}

export function sameWorn(a: WornIds, b: WornIds): boolean {
  return SLOTS.every((slot) => a[slot] === b[slot]);
}
