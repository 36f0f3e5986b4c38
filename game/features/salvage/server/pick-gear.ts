import { RARITIES, type Item } from '@tidewake/schema';
import { pickOne, type ItemTable, type Random } from '@tidewake/sim';

/** An item about as rare as `luck` says, from 0 to 1. Starter gear comes only when there is no other. */
export function pickGear(items: ItemTable, luck: number, random: Random): Item | undefined {
  const all = [...items.values()];
  const finds = all.some(({ starter }) => !starter) ? all.filter(({ starter }) => !starter) : all;
  const wanted = Math.round(luck * (RARITIES.length - 1));
  const miss = ({ rarity }: Item) => Math.abs(RARITIES.indexOf(rarity) - wanted);
  const leastMiss = Math.min(...finds.map(miss));
  return pickOne(
    finds.filter((item) => miss(item) === leastMiss),
    random,
  );
}
