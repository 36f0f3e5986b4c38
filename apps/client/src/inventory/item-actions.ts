import type { Item } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';
import { createRegistry } from '../ui/registry.ts';

export interface ItemAction {
  label(item: Item, owned: OwnedItem): string;
  /** For an action that destroys the item: the card asks this first, and runs it only on `accept`. */
  confirm?: { question(item: Item, owned: OwnedItem): string; accept: string };
  /** A rejection's message is shown in the panel. */
  run(owned: OwnedItem): Promise<unknown>;
}

/** What can be done with an item in the bag, besides wearing it. Each is a button on the item's card. */
export const itemActions = createRegistry<ItemAction>();
