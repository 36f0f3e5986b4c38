import { BAG_SIZE, Refusal, text, type Item, type Slot } from '@tidewake/schema';
import { SLOTS } from '@tidewake/schema/internal';
import { newItemUid, ownedItem, type Inventory, type ItemTable, type OwnedItem } from './inventory.ts';

/**
 * Puts an item on, and whatever it displaces into the place that it left in the bag: all or nothing.
 * `slot` chooses among the slots of an any-of item, and can move one that is already worn. Two that fit each other's
 * slots then trade places.
 */
export function equip(inventory: Inventory, uid: string, items: ItemTable, slot?: Slot): Inventory {
  const owned = ownedItem(inventory, uid);
  const item = items.get(owned.item);
  if (!item) throw new Refusal('That item is no longer in the game.');
  const named = { item: text(item.name) };
  if (item.slots.length === 0) throw new Refusal('{item} cannot be worn.', named);
  if (slot && !item.slots.includes(slot)) throw new Refusal('{item} does not go there.', named);

  const bagIndex = inventory.bag.indexOf(owned);
  if (bagIndex < 0 && !slot) return inventory;

  const slots = slotsToFill(item, inventory.worn, slot);
  const inTheWay = new Map(
    slots.flatMap((each) => inventory.worn[each] ?? []).map((other) => [other.uid, other]),
  );
  inTheWay.delete(uid);
  const displaced = [...inTheWay.values()];

  const from = SLOTS.find((each) => inventory.worn[each]?.uid === uid);
  const other = items.get(displaced[0]?.item ?? '');
  if (from && slot && other?.fit === 'any' && other.slots.includes(from))
    return { ...inventory, worn: { ...inventory.worn, [from]: displaced[0], [slot]: owned } };

  // A cell holds several if the item stacked before it was given slots.
  const { count = 1, ...one } = owned;
  const rest = count > 1 ? [{ ...owned, count: count - 1 }] : [];
  const putOn = count > 1 ? { ...one, uid: newItemUid() } : one;
  const bag =
    bagIndex < 0
      ? [...inventory.bag, ...displaced]
      : inventory.bag.toSpliced(bagIndex, 1, ...rest, ...displaced);
  if (bag.length > BAG_SIZE)
    throw new Refusal('Your bag is too full to hold what {item} would replace.', named);

  const worn = wornWithout(inventory, [owned, ...displaced]);
  for (const each of slots) worn[each] = putOn;
  return { ...inventory, bag, worn };
}

/** Moves what is worn in one slot to another of its slots. */
export function moveWorn(inventory: Inventory, from: Slot, to: Slot, items: ItemTable): Inventory {
  return equip(inventory, wornIn(inventory, from).uid, items, to);
}

/** Takes off what is in a slot, from every slot that it fills. */
export function unequip(inventory: Inventory, slot: Slot): Inventory {
  const owned = wornIn(inventory, slot);
  if (inventory.bag.length >= BAG_SIZE) throw new Refusal('Your bag is full.');
  return { ...inventory, bag: [...inventory.bag, owned], worn: wornWithout(inventory, [owned]) };
}

/** Every slot of an all-of item. Of an any-of item, the chosen slot, else the first free one, else the first. */
export function slotsToFill(
  item: Item,
  worn: Partial<Record<Slot, unknown>>,
  chosen?: Slot,
): readonly Slot[] {
  if (item.fit === 'all') return item.slots;
  const slot = chosen ?? item.slots.find((each) => !worn[each]);
  return slot ? [slot] : item.slots.slice(0, 1);
}

function wornIn({ worn }: Inventory, slot: Slot): OwnedItem {
  const owned = worn[slot];
  if (!owned) throw new Refusal('You are wearing nothing there.');
  return owned;
}

function wornWithout(inventory: Inventory, removed: readonly OwnedItem[]): Partial<Record<Slot, OwnedItem>> {
  const worn: Partial<Record<Slot, OwnedItem>> = {};
  for (const slot of SLOTS) {
    const owned = inventory.worn[slot];
    if (owned && !removed.some(({ uid }) => uid === owned.uid)) worn[slot] = owned;
  }
  return worn;
}
