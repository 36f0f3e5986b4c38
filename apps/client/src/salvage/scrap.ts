import type { Connection } from '@tidewake/netcode';
import { scrapRequest } from '@tidewake/schema';
import type { ItemAction } from '../inventory/item-actions.ts';

/** The button on an item's card that turns the item into salvage. */
export function scrapAction(connection: Connection): ItemAction {
  return {
    label: ({ value }) => `Scrap for ${value}`,
    run: ({ uid }) => connection.request(scrapRequest, { uid }),
  };
}
