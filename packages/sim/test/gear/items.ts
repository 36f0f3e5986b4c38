import { BAG_SIZE, type Item, type Slot } from '@tidewake/schema';
import { itemEntry } from '@tidewake/schema/internal';
import type { Inventory, ItemTable, OwnedItem } from '../../src/gear/inventory.ts';

export function item(id: string, slots: Slot[], rest: Partial<Item> = {}): Item {
  return itemEntry.parse({ id, name: id, slots, parts: ['stick'], colours: { main: '#000000' }, ...rest });
}

export const table = (...items: Item[]): ItemTable => new Map(items.map((each) => [each.id, each]));

export const ITEMS = table(
  item('stick', ['weapon'], { starter: 'worn' }),
  item('lid', ['shield']),
  item('gaff', ['weapon', 'shield']),
  item('plate', ['chest'], { starter: 'bag' }),
  item('sash', ['abdomen']),
  item('pads', ['upperArms']),
  item('hauberk', ['chest', 'abdomen', 'upperArms']),
  item('waders', ['abdomen', 'feet']),
  item('ring', ['leftRing', 'rightRing'], { fit: 'any' }),
);

/** `ring#2` is a second ring. */
export const owned = (uid: string): OwnedItem => ({ uid, item: uid.split('#')[0]! });

export const carrying = (...uids: string[]): Inventory => ({ bag: uids.map(owned), worn: {} });

export function withFullBag({ bag, worn }: Inventory): Inventory {
  const filler = Array.from({ length: BAG_SIZE - bag.length }, (_, index) => owned(`sash#filler${index}`));
  return { bag: [...bag, ...filler], worn };
}
