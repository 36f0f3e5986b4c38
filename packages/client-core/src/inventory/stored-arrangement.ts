import { BAG_SIZE } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';
import { loadStringSet, saveStringSet } from '../browser-storage/string-set.ts';
import { arrangeBag, type BagCells } from './arrange-bag.ts';

const keyOf = (hero: string) => `tidewake.bag.${hero}`;
const wordOf = ({ uid }: OwnedItem, cell: number) => `${cell}:${uid}`;

/** Lays a bag out as this browser last showed it. It is kept by id, since guests share names. Version 0.2 kept it by name. */
export function readArrangement(hero: { id: string; name: string }, bag: readonly OwnedItem[]): BagCells {
  const byId = loadStringSet(keyOf(hero.id));
  const words = byId.size > 0 ? byId : loadStringSet(keyOf(hero.name));
  const before = Array.from({ length: BAG_SIZE }, (_, cell) =>
    bag.find((owned) => words.has(wordOf(owned, cell))),
  );
  // arrangeBag would fill a second cell with an item that the entry lists twice.
  return arrangeBag(
    before.map((owned, cell) => (before.indexOf(owned) === cell ? owned : undefined)),
    bag,
  );
}

export function writeArrangement(heroId: string, cells: BagCells): void {
  saveStringSet(keyOf(heroId), new Set(cells.flatMap((owned, cell) => (owned ? wordOf(owned, cell) : []))));
}
