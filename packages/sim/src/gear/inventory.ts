import { Refusal, type Item, type Slot } from '@tidewake/schema';
import { SLOTS } from '@tidewake/schema/internal';

declare const crypto: { randomUUID(): string };

/** One item that a hero owns, or one stack. */
export interface OwnedItem {
  /** Tells it from every other item in the database, even those of the same kind. */
  readonly uid: string;
  /** The id of its entry in items.json. */
  readonly item: string;
  /** It was handed out, and not found. */
  readonly gift?: boolean;
  /** How many are in this cell. An item that does not stack has none, and counts as one. */
  readonly count?: number;
}

export interface Inventory {
  readonly bag: readonly OwnedItem[];
  /** An item that fills several slots is listed under each. */
  readonly worn: Readonly<Partial<Record<Slot, OwnedItem>>>;
  /** Tells `addItem` what stacks. It is set while the inventory is being changed. */
  readonly items?: ItemTable;
  /** The uids that `addItem` was given in this change, which the database must not have granted before. */
  readonly granted?: readonly Grant[];
}

export interface Grant {
  readonly uid: string;
  readonly stacks: boolean;
}

/** The entries of `items.json`, by id. */
export type ItemTable = ReadonlyMap<string, Item>;
/** The id of the item in each slot that is filled. An item that fills several slots is listed under each. */
export type WornIds = Partial<Record<Slot, string>>;

export const itemTable = (items: readonly Item[]): ItemTable => new Map(items.map((item) => [item.id, item]));

export const newItemUid = (): string => crypto.randomUUID();

/** The item with this uid, in the bag or worn. Refuses one that the hero does not have. */
export function ownedItem(inventory: Inventory, uid: string): OwnedItem {
  const owned = findItem(inventory, uid);
  if (!owned) throw new Refusal('You do not have that item.');
  return owned;
}

export function findItem(inventory: Inventory, uid: string): OwnedItem | undefined {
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
