import { starterItemsOf, type Appearance, type ItemsFile } from '@tidewake/schema/internal';
import { newHeroKey } from '@tidewake/schema/internal/hero-code';
import { wornIds } from '@tidewake/sim';
import { itemTable, starterInventory } from '@tidewake/sim/internal';

export function starterGear({ items }: ItemsFile, bodyId: string): Appearance['worn'] {
  return wornIds(starterInventory(itemTable(starterItemsOf(items, bodyId)), newHeroKey));
}
