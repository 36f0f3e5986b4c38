import { PRIORITY, type Behaviour, type Mind } from '@tidewake/bot-core';
import type { OwnedItem } from '@tidewake/sim';
import { scrapRequest } from '../shared.ts';

/** Scraps what it will never wear. Of an item that is only carried, it keeps one cell. */
export function tidyBag(mind: Mind): Behaviour {
  const { connection } = mind;

  function isJunk(owned: OwnedItem): boolean {
    const item = connection.items.get(owned.item);
    if (!item) return false;
    if (item.slots.length > 0) return !mind.isUpgrade(item);
    return owned !== connection.bag.find((other) => other.item === item.id);
  }

  const decide = () =>
    mind.oneAtATime(() => {
      const junk = connection.bag.find(isJunk);
      return junk && connection.request(scrapRequest, { uid: junk.uid, count: junk.count });
    });
  return { priority: PRIORITY.chore, decide };
}
