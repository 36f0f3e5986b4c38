import { BAG_SIZE, Refusal, text, type Item } from '@tidewake/schema';
import { findItem, newItemUid, ownedItem, type Inventory, type OwnedItem } from './inventory.ts';

type Bag = readonly OwnedItem[];

const countOf = ({ count = 1 }: OwnedItem): number => count;
const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** How many more a cell takes. One that holds more than `stack`, because that was lowered, takes none. */
function roomIn(cell: OwnedItem, { id, stack }: Pick<Item, 'id' | 'stack'>, gift = false): number {
  const joins = stack && cell.item === id && Boolean(cell.gift) === gift;
  return joins ? Math.max(0, stack - countOf(cell)) : 0;
}

function checkCount(count: number): void {
  if (!Number.isSafeInteger(count) || count < 0)
    throw new RangeError(`A count of items must be a whole number of 0 or more, and is ${count}`);
}

/** How many of an item a bag holds, in all its cells. Pass `inventory.bag` or `connection.bag`. */
export function countItems(bag: Bag, itemId: string): number {
  return total(bag.filter(({ item }) => item === itemId).map(countOf));
}

/** How many more of an item a bag takes, in its stacks and its free cells. Gifts have stacks of their own. */
export function roomFor(bag: Bag, item: Pick<Item, 'id' | 'stack'>, gift = false): number {
  const freeCells = Math.max(0, BAG_SIZE - bag.length);
  return freeCells * (item.stack ?? 1) + total(bag.map((cell) => roomIn(cell, item, gift)));
}

/**
 * Returns an inventory with `count` more of an item in the bag, or one more. They fill its stacks first. Give a thing
 * in the world its `uid` when it appears, and only one hero can get it. Throws a `Refusal` unless all of them fit,
 * if the hero has that uid, or if `items.json` has no such item.
 */
export function addItem(inventory: Inventory, added: Omit<OwnedItem, 'uid'> & { uid?: string }): Inventory {
  const { uid, count = 1, ...kind } = added;
  const { items, granted = [] } = inventory;
  if (items && !items.has(kind.item))
    throw new Refusal('There is no item "{id}" in items.json.', { id: kind.item });
  const item: Pick<Item, 'id' | 'stack'> = items?.get(kind.item) ?? { id: kind.item };
  checkCount(count);
  if (count === 0) return inventory;
  if (uid !== undefined && findItem(inventory, uid)) throw new Refusal('You already have that item.');
  if (count > roomFor(inventory.bag, item, kind.gift)) throw new Refusal('Your bag is full.');

  let left = count;
  const take = (most: number): number => {
    const taken = Math.min(left, most);
    left -= taken;
    return taken;
  };
  const bag = inventory.bag.map((cell) => {
    const more = take(roomIn(cell, item, kind.gift));
    return more > 0 ? { ...cell, count: countOf(cell) + more } : cell;
  });
  const cellSize = item.stack ?? 1;
  for (let cell = 0, cells = Math.ceil(left / cellSize); cell < cells; cell++) {
    const owned = { uid: cell === 0 && uid !== undefined ? uid : newItemUid(), ...kind };
    bag.push(item.stack ? { ...owned, count: take(cellSize) } : owned);
  }
  if (uid === undefined || !items) return { ...inventory, bag };
  return { ...inventory, bag, granted: [...granted, { uid, stacks: item.stack !== undefined }] };
}

/**
 * Returns an inventory without an item of the bag. From a stack it takes one, or `count`. Throws a `Refusal` if the
 * hero does not have that many there, or is wearing it.
 */
export function removeItem(inventory: Inventory, uid: string, count = 1): Inventory {
  checkCount(count);
  const owned = ownedItem(inventory, uid);
  const index = inventory.bag.indexOf(owned);
  if (index < 0) throw new Refusal('Take that off first.');
  if (count === 0) return inventory;
  const left = countOf(owned) - count;
  if (left < 0) throw new Refusal('You do not have that many.');
  const bag =
    left > 0 ? inventory.bag.with(index, { ...owned, count: left }) : inventory.bag.toSpliced(index, 1);
  return { ...inventory, bag };
}

/**
 * Returns an inventory with `count` fewer of an item, from any cells of the bag: gifts first, then the smallest stacks.
 * Throws a `Refusal` if the bag has too few.
 */
export function takeItems(inventory: Inventory, itemId: string, count = 1): Inventory {
  checkCount(count);
  const have = countItems(inventory.bag, itemId);
  if (have < count) {
    const item = text(inventory.items?.get(itemId)?.name ?? itemId);
    throw new Refusal('{item}: you need {count}, and have {have}.', { item, count, have });
  }
  const cells = inventory.bag
    .filter(({ item }) => item === itemId)
    .toSorted((a, b) => Number(!a.gift) - Number(!b.gift) || countOf(a) - countOf(b));
  let [rest, left] = [inventory, count];
  for (const cell of cells) {
    const taken = Math.min(left, countOf(cell));
    rest = removeItem(rest, cell.uid, taken);
    left -= taken;
  }
  return rest;
}
