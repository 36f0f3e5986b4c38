import type { Item } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';
import { salvage } from '../shared.ts';

/** Gear that every hero is handed is worth nothing, or a large enough crowd would earn without playing. */
export function scrapValue(owned: OwnedItem, item: Item): number {
  return owned.gift || item.starter ? 0 : salvage.itemOf(item).value;
}
