import { BAG_SIZE, type Item } from '@tidewake/schema';
import { pickOne } from '@tidewake/sim';
import { slotsToFill } from '@tidewake/sim/internal';
import { PRIORITY, type Behaviour } from './behaviour.ts';
import type { Mind } from './define-bot.ts';

/** A server started with --dev hands a bot this many things that it would otherwise have to find. */
const DEV_GIFTS = 6;

export function isUpgrade(mind: Mind, item: Item): boolean {
  if (item.slots.length === 0) return false;
  const { hero, items } = mind.connection;
  const replaced = new Set(slotsToFill(item, hero.worn).map((slot) => items.get(hero.worn[slot] ?? '')));
  return (
    mind.rateItem(item) > [...replaced].reduce((sum, other) => sum + (other ? mind.rateItem(other) : 0), 0)
  );
}

/** The starter gear that a bot goes without. Each bit of the seed rules one item, so a crew shows every mix in turn. */
function dislikes(items: readonly Item[], seed: number): Set<Item> {
  const inBag = items.filter(({ starter }) => starter === 'bag');
  const shirts = items.filter(({ starter, slots }) => starter === 'worn' && slots.includes('shirt'));
  return new Set([...inBag, ...shirts].filter((_item, bit) => (seed >> bit) & 1));
}

/** Wears the best that it has and likes. */
export function dress(mind: Mind): Behaviour {
  const { connection, random, seed } = mind;
  const all = [...connection.items.values()];
  const disliked = dislikes(all, seed);
  const isNew = Object.values(connection.hero.worn).every((id) => connection.items.get(id)?.starter);
  let gifts = connection.data.dev && isNew && all.length > 0 ? DEV_GIFTS : 0;

  const decide = () =>
    mind.oneAtATime(() => {
      if (gifts-- > 0) return connection.command(`give ${pickOne(all, random)?.id}`);
      const shirt = connection.items.get(connection.hero.worn.shirt ?? '');
      if (shirt && disliked.has(shirt) && connection.bag.length < BAG_SIZE)
        return connection.unequip('shirt');
      const better = connection.bag.find(({ item: id }) => {
        const item = connection.items.get(id);
        return item && !disliked.has(item) && isUpgrade(mind, item);
      });
      return better && connection.equip(better.uid);
    });
  return { priority: PRIORITY.chore + 10, decide };
}
