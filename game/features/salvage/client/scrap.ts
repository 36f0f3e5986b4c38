import { t, type ItemAction } from '@tidewake/client-core';
import { toast } from '@tidewake/client-core/ui';
import type { Connection } from '@tidewake/netcode';
import { text, type Item } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';
import { salvage, scrapRequest } from '../shared.ts';
import { scrapValue } from '../shared/scrap.ts';

const countOf = ({ count = 1 }: OwnedItem): number => count;
const stackValue = (owned: OwnedItem, item: Item): number => scrapValue(owned, item) * countOf(owned);

/** The buttons on an item's card that turn it into salvage: one of it, or the whole stack. */
export function scrapActions(connection: Connection): ItemAction[] {
  async function scrap({ uid, item: id }: OwnedItem, count: number): Promise<void> {
    await connection.request(scrapRequest, { uid, count });
    const item = t(connection.items.get(id)?.name ?? id);
    toast(count > 1 ? t('Scrapped: {item} × {count}.', { item, count }) : t('Scrapped: {item}.', { item }));
  }

  const one: ItemAction = {
    label(item, owned) {
      const value = scrapValue(owned, item);
      return countOf(owned) > 1 ? t('Scrap one for {value}', { value }) : t('Scrap for {value}', { value });
    },
    confirm: {
      question(item, owned) {
        const value = scrapValue(owned, item);
        if (countOf(owned) > 1) return t('Destroy one for {value} salvage?', { value });
        if (value > 0) return t('Destroy it for {value} salvage?', { value });
        return salvage.itemOf(item).value > 0
          ? t('Destroy it? Gifts and starter gear pay nothing.')
          : t('Destroy it for nothing?');
      },
      accept: text('Scrap it'),
    },
    run: (owned) => scrap(owned, 1),
  };
  const all: ItemAction = {
    applies: (_item, owned) => countOf(owned) > 1,
    label: (item, owned) => t('Scrap all for {value}', { value: stackValue(owned, item) }),
    confirm: {
      question: (item, owned) =>
        t('Destroy all {count} for {value} salvage?', {
          count: countOf(owned),
          value: stackValue(owned, item),
        }),
      accept: text('Scrap them'),
    },
    run: (owned) => scrap(owned, countOf(owned)),
  };
  return [one, all];
}
