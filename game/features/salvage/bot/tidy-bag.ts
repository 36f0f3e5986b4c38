import { PRIORITY, type Behaviour, type Mind } from '@tidewake/bot-core';
import { scrapRequest } from '../shared.ts';

/** Scraps what it will never wear. */
export function tidyBag(mind: Mind): Behaviour {
  const { connection } = mind;
  const decide = () =>
    mind.oneAtATime(() => {
      const junk = connection.bag.find(({ item: id }) => {
        const item = connection.items.get(id);
        return item && !mind.isUpgrade(item);
      });
      return junk && connection.request(scrapRequest, { uid: junk.uid });
    });
  return { priority: PRIORITY.chore, decide };
}
