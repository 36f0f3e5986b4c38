import { slotsToFill } from './equip.ts';
import type { Inventory, ItemTable } from './inventory.ts';
import { unpackItems, type StoredItem } from './stored.ts';

/** What a new hero has: every item marked `starter`. Where two are to be worn in one slot, the later is in the bag. */
export function starterInventory(items: ItemTable, newUid: () => string): Inventory {
  const stored: StoredItem[] = [];
  for (const item of items.values()) {
    if (!item.starter) continue;
    const { worn } = unpackItems(stored, items).inventory;
    const slot = item.starter === 'worn' ? slotsToFill(item, worn)[0] : undefined;
    stored.push({ uid: newUid(), item: item.id, slot: slot ?? null, count: item.starterCount ?? 1 });
  }
  return unpackItems(stored, items).inventory;
}
