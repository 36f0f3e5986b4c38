import { RARITIES, type Item } from '@tidewake/schema';
import { pickOne, type ItemTable, type Random } from '@tidewake/sim';
import { combat } from '../../combat/shared.ts';

const wearable = (items: ItemTable): Item[] => [...items.values()].filter(({ slots }) => slots.length > 0);

/** An item to wear, about as rare as `luck` says, from 0 to 1. Starter gear comes only when there is no other. */
export function pickGear(items: ItemTable, luck: number, random: Random): Item | undefined {
  const all = wearable(items);
  const finds = all.some(({ starter }) => !starter) ? all.filter(({ starter }) => !starter) : all;
  const wanted = Math.round(luck * (RARITIES.length - 1));
  const miss = ({ rarity }: Item) => Math.abs(RARITIES.indexOf(rarity) - wanted);
  const leastMiss = Math.min(...finds.map(miss));
  return pickOne(
    finds.filter((item) => miss(item) === leastMiss),
    random,
  );
}

/** A weapon that shoots, of any rarity, if the game has one that is not starter gear. */
export function pickRangedWeapon(items: ItemTable, random: Random): Item | undefined {
  return pickOne(
    wearable(items).filter((item) => !item.starter && combat.itemOf(item).attack?.projectile),
    random,
  );
}

/** For a loot marker: rare or better or, one time in three, a weapon that shoots. */
export function pickTreasure(items: ItemTable, random: Random): Item | undefined {
  const ranged = random() < 1 / 3 ? pickRangedWeapon(items, random) : undefined;
  return ranged ?? pickGear(items, 0.6 + 0.4 * random(), random);
}
