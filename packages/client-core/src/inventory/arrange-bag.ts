import { BAG_SIZE } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';

export type BagCells = readonly (OwnedItem | undefined)[];

/** Leaves every item in the cell it had, so that nothing slides under the pointer. Newcomers fill just-freed cells first. */
export function arrangeBag(before: BagCells, bag: readonly OwnedItem[]): BagCells {
  const cells = Array.from({ length: Math.max(BAG_SIZE, bag.length) }, (_, index) =>
    bag.find(({ uid }) => uid === before[index]?.uid),
  );
  for (const newcomer of bag.filter((owned) => !cells.includes(owned))) {
    const freed = cells.findIndex((cell, index) => !cell && before[index]);
    cells[freed >= 0 ? freed : cells.indexOf(undefined)] = newcomer;
  }
  return cells;
}

export function swapCells(cells: BagCells, a: number, b: number): BagCells {
  return cells.with(a, cells[b]).with(b, cells[a]);
}
