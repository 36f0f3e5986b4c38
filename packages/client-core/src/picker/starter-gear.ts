import type { Appearance, ItemsFile } from '@tidewake/schema';
import { newHeroKey } from '@tidewake/schema/hero-code';
import { itemTable, starterInventory, wornIds } from '@tidewake/sim';

export function starterGear({ items }: ItemsFile): Appearance['worn'] {
  return wornIds(starterInventory(itemTable(items), newHeroKey));
}
