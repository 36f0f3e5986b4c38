import { BAG_SIZE, type Slot } from '@tidewake/schema';
import { SLOTS } from '@tidewake/schema/internal';
import { slotsToFill } from './equip.ts';
import type { Inventory, ItemTable, OwnedItem } from './inventory.ts';

/** An item as it is kept between visits, which does not depend on what items.json says today. */
export interface StoredItem extends OwnedItem {
  /** One of the slots that it was worn in, or null in the bag. */
  readonly slot: string | null;
}

/**
 * Lays stored items out by today's item table. A worn item that no longer fits where it was goes to the bag.
 * `unseen` is the rest: ids that the table lacks, and what the bag has no room for. Pack them again as they are.
 * A stack stays whole when its item's `stack` is lowered or removed. `merged` has the uids of single items whose
 * kind has been given a `stack`, and which have joined another's cell.
 */
export function unpackItems(
  stored: readonly StoredItem[],
  items: ItemTable,
): { inventory: Inventory; unseen: StoredItem[]; merged: string[] } {
  const worn: Partial<Record<Slot, OwnedItem>> = {};
  const carried: StoredItem[] = [];
  const takenOff: StoredItem[] = [];
  const unknown: StoredItem[] = [];

  for (const entry of stored) {
    const item = items.get(entry.item);
    if (!item) unknown.push(entry);
    else if (entry.slot === null) carried.push(entry);
    else {
      const wornAt = item.slots.find((slot) => slot === entry.slot);
      const slots = slotsToFill(item, worn, wornAt);
      if (!wornAt || slots.some((slot) => worn[slot])) takenOff.push(entry);
      else for (const slot of slots) worn[slot] = toOwned(entry, items);
    }
  }

  const { loose, merged } = stackSingles([...carried, ...takenOff], items);
  return {
    inventory: { bag: loose.slice(0, BAG_SIZE).map((entry) => toOwned(entry, items)), worn },
    unseen: [...loose.slice(BAG_SIZE), ...unknown],
    merged,
  };
}

function stackSingles(entries: readonly StoredItem[], items: ItemTable) {
  const loose: StoredItem[] = [];
  const merged: string[] = [];
  for (const entry of entries) {
    const { stack } = items.get(entry.item)!;
    const joins = ({ item, gift, count = 1 }: StoredItem) =>
      item === entry.item && !gift === !entry.gift && count < stack!;
    const index = stack && entry.count === undefined ? loose.findIndex(joins) : -1;
    const cell = loose[index];
    if (cell) {
      loose[index] = { ...cell, count: (cell.count ?? 1) + 1 };
      merged.push(entry.uid);
    } else loose.push(entry);
  }
  return { loose, merged };
}

/** Unseen items go last, so that one which comes back never pushes out one that the player can see. */
export function packItems(inventory: Inventory, unseen: readonly StoredItem[] = []): StoredItem[] {
  const worn = new Map<string, StoredItem>();
  for (const slot of SLOTS) {
    const owned = inventory.worn[slot];
    if (owned && !worn.has(owned.uid)) worn.set(owned.uid, { ...owned, slot });
  }
  return [...worn.values(), ...inventory.bag.map((owned) => ({ ...owned, slot: null })), ...unseen];
}

function toOwned({ slot: _slot, count = 1, ...owned }: StoredItem, items: ItemTable): OwnedItem {
  return count > 1 || items.get(owned.item)?.stack ? { ...owned, count } : owned;
}
