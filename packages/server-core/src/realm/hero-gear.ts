import { randomUUID } from 'node:crypto';
import { Refusal } from '@tidewake/schema';
import { addItem, type ItemTable } from '@tidewake/sim';
import {
  packItems,
  starterInventory,
  unpackItems,
  type Inventory,
  type StoredItem,
} from '@tidewake/sim/internal';
import { readItems, writeItems, type StoredHero, type Transaction } from '../storage/index.ts';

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
      const { inventory, unseen } = unpackItems(await readItems(transaction, this.stored.id), this.items);
      const packed = packItems(await change(inventory, transaction), unseen);
      await writeItems(transaction, this.stored.id, packed);
      return packed;
    });
    this.#inventory = unpackItems(committed, this.items).inventory;
    this.onChange(this.#inventory);
  }

  /** Puts a new item in the bag. Give a thing in the world its `uid` when it appears, and only one hero can ever get it. */
  async grant(itemId: string, uid: string = randomUUID()): Promise<void> {
    if (!this.items.has(itemId)) throw new Refusal(`There is no item "${itemId}" in items.json.`);
    await this.change((inventory) => addItem(inventory, { uid, item: itemId }));
  }
}

export function starterItems(items: ItemTable): StoredItem[] {
  return packItems(starterInventory(items, randomUUID));
}
