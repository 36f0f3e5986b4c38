import { BAG_SIZE } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';
import { loadStringSet, saveStringSet } from '../browser-storage/string-set.ts';
import { arrangeBag, type BagCells } from './arrange-bag.ts';

const keyOf = (heroName: string) => `tidewake.bag.${heroName}`;
const wordOf = ({ uid }: OwnedItem, cell: number) => `${cell}:${uid}`;

/** Lays a bag out as this browser last showed it. */
export function readArrangement(heroName: string, bag: readonly OwnedItem[]): BagCells {
  const words = loadStringSet(keyOf(heroName));
  const before = Array.from({ length: BAG_SIZE }, (_, cell) =>
    bag.find((owned) => words.has(wordOf(owned, cell))),
  );
  // arrangeBag would fill a second cell with an item that the entry lists twice.
  return arrangeBag(
    before.map((owned, cell) => (before.indexOf(owned) === cell ? owned : undefined)),
    bag,
  );
}

export function writeArrangement(heroName: string, cells: BagCells): void {
  saveStringSet(keyOf(heroName), new Set(cells.flatMap((owned, cell) => (owned ? wordOf(owned, cell) : []))));
}
