import type { Connection } from '@tidewake/netcode';
import type { Item } from '@tidewake/schema';
import { pickOne, slotsToFill } from '@tidewake/sim';
import type { CreateUrge } from './urge.ts';

/** A server started with --dev hands a bot this many things that it would otherwise have to find. */
const DEV_GIFTS = 6;
const WEARS_STARTER_FRAC = 0.5;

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

/** Wears the best that it has. Each bot has its own taste in starter gear, so a new crew is not in uniform. */
export const dress: CreateUrge = (connection, random) => {
  const all = [...connection.items.values()];
  const disliked = new Set(all.filter(({ starter }) => starter === 'bag' && random() > WEARS_STARTER_FRAC));
  const isNew = Object.values(connection.hero.worn).every((id) => connection.items.get(id)?.starter);
  let gifts = connection.data.dev && isNew ? DEV_GIFTS : 0;
  const ask = oneAtATime();

  return () =>
    ask(() => {
      if (gifts-- > 0) return connection.command(`give ${pickOne(all, random)?.id}`);
      const better = connection.bag.find(({ item: id }) => {
        const item = connection.items.get(id);
        return item && !disliked.has(item) && isUpgrade(connection, item);
      });
      return better && connection.equip(better.uid);
    });
};
