import { scrapRequest } from '@tidewake/schema';
import { isUpgrade, oneAtATime } from '../brain/dress.ts';
import type { CreateUrge } from '../brain/urge.ts';

/** Scraps what it will never wear. */
export const tidyBag: CreateUrge = (connection) => {
  const ask = oneAtATime();
  return () =>
    ask(() => {
      const junk = connection.bag.find(({ item: id }) => {
        const item = connection.items.get(id);
        return item && !isUpgrade(connection, item);
      });
      return junk && connection.request(scrapRequest, { uid: junk.uid });
    });
};
