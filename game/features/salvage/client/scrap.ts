import type { ItemAction } from '@tidewake/client-core';
import { toast } from '@tidewake/client-core/ui';
import type { Connection } from '@tidewake/netcode';
import { salvage, scrapRequest } from '../shared.ts';
import { scrapValue } from '../shared/scrap.ts';

/** The button on an item's card that turns the item into salvage. */
export function scrapAction(connection: Connection): ItemAction {
  return {
    label: (item, owned) => `Scrap for ${scrapValue(owned, item)}`,
    confirm: {
      question(item, owned) {
        const value = scrapValue(owned, item);
        if (value > 0) return `Destroy it for ${value} salvage?`;
        return salvage.itemOf(item).value > 0
          ? 'Destroy it? Gifts and starter gear pay nothing.'
          : 'Destroy it for nothing?';
      },
      accept: 'Scrap it',
    },
    async run({ uid, item }) {
      await connection.request(scrapRequest, { uid });
      toast(`Scrapped: ${connection.items.get(item)?.name ?? item}.`);
    },
  };
}
