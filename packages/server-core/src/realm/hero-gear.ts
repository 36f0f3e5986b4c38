import { randomUUID } from 'node:crypto';
import { addItem, type ItemTable, type OwnedItem } from '@tidewake/sim';
import {
  packItems,
  starterInventory,
  unpackItems,
  type Inventory,
  type StoredItem,
} from '@tidewake/sim/internal';
import {
  claimGrants,
  readItems,
  retireUids,
  writeItems,
  type StoredHero,
  type Transaction,
} from '../storage/index.ts';

/** Returns the new inventory, or throws a Refusal. Rows written through `transaction` commit with the items. */
export type GearChange = (inventory: Inventory, transaction: Transaction) => Inventory | Promise<Inventory>;

/** One hero's items. Every change is committed before `inventory`, or any player, sees it. */
export class HeroGear {
  #inventory: Inventory;

  constructor(
    private readonly stored: StoredHero,
    private readonly items: ItemTable,
    private readonly onChange: (inventory: Inventory) => void,
  ) {
    this.#inventory = unpackItems(stored.items, items).inventory;
  }

  /** What is worn and what is in the bag, as last committed. */
  get inventory(): Inventory {
    return this.#inventory;
  }

  /**
   * Runs `change` in a transaction, after this hero's earlier writes, and stores the inventory that it returns. If it
   * rejects, nothing has changed, and the error is a `Refusal` that is fit to show.
   */
  async change(change: GearChange): Promise<void> {
    const committed = await this.stored.write(async (transaction) => {
      const { items, stored } = this;
      const { inventory, unseen, merged } = unpackItems(await readItems(transaction, stored.id), items);
      const changed = await change({ ...inventory, items }, transaction);
      await retireUids(transaction, merged);
      await claimGrants(transaction, stored.id, changed.granted ?? []);
      const packed = packItems(changed, unseen);
      await writeItems(transaction, stored.id, packed);
      return packed;
    });
    this.#inventory = unpackItems(committed, this.items).inventory;
    this.onChange(this.#inventory);
  }

  /**
   * Puts a new item in the bag, or `count` of them: all or none. Give a thing in the world its `uid` when it appears,
   * and only one hero can ever get it. A string in place of the options is the `uid`.
   */
  async grant(itemId: string, options: string | Partial<Omit<OwnedItem, 'item'>> = {}): Promise<void> {
    const { uid, count, gift } = typeof options === 'string' ? { uid: options } : options;
    await this.change((inventory) => addItem(inventory, { uid, item: itemId, count, gift }));
  }
}

export function starterItems(items: ItemTable): StoredItem[] {
  return packItems(starterInventory(items, randomUUID));
}
