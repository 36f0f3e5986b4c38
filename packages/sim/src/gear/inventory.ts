import { BAG_SIZE, Refusal, type Item, type Slot } from '@tidewake/schema';
import { SLOTS } from '@tidewake/schema/internal';

/** One item that a hero owns. */
export interface OwnedItem {
  /** Tells it from every other item in the database, even those of the same kind. */
  readonly uid: string;
  /** The id of its entry in items.json. */
  readonly item: string;
  /** It was handed out, and not found. */
  readonly gift?: boolean;
}

export interface Inventory {
  readonly bag: readonly OwnedItem[];
  /** An item that fills several slots is listed under each. */
  readonly worn: Readonly<Partial<Record<Slot, OwnedItem>>>;
}

/** The entries of `items.json`, by id. */
export type ItemTable = ReadonlyMap<string, Item>;
/** The id of the item in each slot that is filled. An item that fills several slots is listed under each. */
export type WornIds = Partial<Record<Slot, string>>;

export const itemTable = (items: readonly Item[]): ItemTable => new Map(items.map((item) => [item.id, item]));

/**
 * Returns an inventory with one more item in the bag. Throws a `Refusal` if the bag is full, or the hero has that
 * uid.
 */
export function addItem(inventory: Inventory, owned: OwnedItem): Inventory {
  if (findItem(inventory, owned.uid)) throw new Refusal('You already have that item.');
  if (inventory.bag.length >= BAG_SIZE) throw new Refusal('Your bag is full.');
  return { ...inventory, bag: [...inventory.bag, owned] };
}

/**
 * Returns an inventory without an item of the bag. Throws a `Refusal` if the hero does not have it, or is wearing it.
 */
export function removeItem(inventory: Inventory, uid: string): Inventory {
  const owned = ownedItem(inventory, uid);
  if (!inventory.bag.includes(owned)) throw new Refusal('Take that off first.');
  return { ...inventory, bag: inventory.bag.filter((other) => other !== owned) };
}

/** The item with this uid, in the bag or worn. Refuses one that the hero does not have. */
export function ownedItem(inventory: Inventory, uid: string): OwnedItem {
  const owned = findItem(inventory, uid);
  if (!owned) throw new Refusal('You do not have that item.');
  return owned;
}

function findItem(inventory: Inventory, uid: string): OwnedItem | undefined {
  return [...inventory.bag, ...Object.values(inventory.worn)].find((owned) => owned.uid === uid);
}

/** The item ids that an inventory wears, by slot. */
export function wornIds(inventory: Inventory): WornIds {
  const ids: WornIds = {};
  for (const slot of SLOTS) {
    const owned = inventory.worn[slot];
    if (owned) ids[slot] = owned.item;
  }
  return ids;
}

/** What is worn. An item that fills several slots is listed once, and two like rings twice. */
export function itemsWorn(worn: WornIds, items: ItemTable): Item[] {
  return SLOTS.flatMap((slot) => {
    const item = items.get(worn[slot] ?? '');
    return item && (item.fit === 'any' || slot === item.slots[0]) ? [item] : [];
  });
}
