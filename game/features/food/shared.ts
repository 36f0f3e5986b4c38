import { defineFeature, defineMessage, itemUid, type Item } from '@tidewake/schema';
import type { ItemTable, OwnedItem } from '@tidewake/sim';
import { z } from 'zod';

export const eatRequest = defineMessage('eat', z.object({ uid: itemUid }));

/** Items that give health, and are used up. Copy it for a potion, a scroll or a grenade. */
export const food = defineFeature({
  name: 'food',
  itemKeys: {
    heals: z.int().min(0).max(1_000_000).default(0).describe('The health that eating one gives'),
  },
  /** The health in all that a hero has ever eaten. */
  stored: z.object({ eaten: z.number().default(0) }),
  sounds: ['eat'],
  messages: [eatRequest],
});

export const healsOf = (item: Item | undefined): number => (item ? food.itemOf(item).heals : 0);

/** What the key eats: the least filling food in the bag, from its smallest stack. */
export function nextFood(bag: readonly OwnedItem[], items: ItemTable): OwnedItem | undefined {
  const heals = ({ item }: OwnedItem) => healsOf(items.get(item));
  return bag.filter(heals).toSorted((a, b) => heals(a) - heals(b) || (a.count ?? 1) - (b.count ?? 1))[0];
}
