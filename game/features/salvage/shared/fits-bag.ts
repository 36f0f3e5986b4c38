import { roomFor, type ItemTable, type OwnedItem } from '@tidewake/sim';

/** Whether a bag takes what lies on the ground. Salvage needs no cell, and a full bag may have room in a stack. */
export function fitsBag(
  pickup: { kind: string; item?: string },
  bag: readonly OwnedItem[],
  items: ItemTable,
): boolean {
  const item = pickup.kind === 'gear' ? items.get(pickup.item ?? '') : undefined;
  return !item || roomFor(bag, item) > 0;
}
