import { PRIORITY, isUpgrade, oneAtATime, type Behaviour, type Mind } from '@tidewake/bot-core';
import { scrapRequest } from '../shared.ts';

/** Scraps what it will never wear. */
export function tidyBag(mind: Mind): Behaviour {
  const { connection } = mind;
  const ask = oneAtATime();
  const decide = () =>
    ask(() => {
      const junk = connection.bag.find(({ item: id }) => {
        const item = connection.items.get(id);
        return item && !isUpgrade(mind, item);
      });
      return junk && connection.request(scrapRequest, { uid: junk.uid });
    });
  return { priority: PRIORITY.chore, decide };
}
