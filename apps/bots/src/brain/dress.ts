import type { Connection } from '@tidewake/netcode';
import { BAG_SIZE, type Item } from '@tidewake/schema';
import { pickOne, slotsToFill } from '@tidewake/sim';
import type { CreateUrge } from './urge.ts';

/** A server started with --dev hands a bot this many things that it would otherwise have to find. */
const DEV_GIFTS = 6;

/** Whether an item is worth more than all that it would replace. */
export function isUpgrade({ hero, items }: Connection, item: Item): boolean {
  const replaced = new Set(slotsToFill(item, hero.worn).map((slot) => items.get(hero.worn[slot] ?? '')));
  return item.value > [...replaced].reduce((sum, other) => sum + (other?.value ?? 0), 0);
}

/** Runs requests one at a time. A refused one is dropped: the bot will want it again if it still matters. */
export function oneAtATime(): (request: () => Promise<void> | undefined) => undefined {
  let busy = false;
  return (request) => {
    const asked = busy ? undefined : request();
    if (!asked) return;
    busy = true;
    void asked.catch(() => {}).finally(() => (busy = false));
  };
}

/** The starter gear that a bot goes without. Each bit of the seed rules one item, so a crew shows every mix in turn. */
function dislikes(items: readonly Item[], seed: number): Set<Item> {
  const inBag = items.filter(({ starter }) => starter === 'bag');
  const shirts = items.filter(({ starter, slots }) => starter === 'worn' && slots.includes('shirt'));
  return new Set([...inBag, ...shirts].filter((_item, bit) => (seed >> bit) & 1));
}

/** Wears the best that it has and likes. */
export const dress: CreateUrge = (connection, random, seed) => {
  const all = [...connection.items.values()];
  const disliked = dislikes(all, seed);
  const isNew = Object.values(connection.hero.worn).every((id) => connection.items.get(id)?.starter);
  let gifts = connection.data.dev && isNew ? DEV_GIFTS : 0;
  const ask = oneAtATime();

  return () =>
    ask(() => {
      if (gifts-- > 0) return connection.command(`give ${pickOne(all, random)?.id}`);
      const shirt = connection.items.get(connection.hero.worn.shirt ?? '');
      if (shirt && disliked.has(shirt) && connection.bag.length < BAG_SIZE)
        return connection.unequip('shirt');
      const better = connection.bag.find(({ item: id }) => {
        const item = connection.items.get(id);
        return item && !disliked.has(item) && isUpgrade(connection, item);
      });
      return better && connection.equip(better.uid);
    });
};
