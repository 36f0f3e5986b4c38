import { randomUUID } from 'node:crypto';
import { BAG_SIZE, text } from '@tidewake/schema';
import type { Player, Realm } from '@tidewake/server-core';
import { addItem } from '@tidewake/sim';
import pLimit from 'p-limit';
import { pickGear } from '../../salvage/server/pick-gear.ts';
import { markDelivered, readOwedRewards, type Reward } from './records.ts';

/** From uncommon to epic, and mostly rare. */
const LEAST_LUCK = 0.35;

/** A piece of gear for everyone in this room. */
export function drawRewards({ players, services }: Realm, round: number): Reward[] {
  return [...players.keys()].toSorted().flatMap((heroId) => {
    const item = pickGear(services.items, LEAST_LUCK + (1 - LEAST_LUCK) * Math.random(), Math.random);
    return item ? [{ hero_id: heroId, round, item: item.id }] : [];
  });
}

/** Moves one hero's rewards from the database into their bag. A reward waits there for as long as it has to. */
export class Courier {
  private readonly inOrder = pLimit(1);
  /** Undefined when the database has to be asked. */
  private owed: Reward[] | undefined;

  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
  ) {}

  /** Call when the hero may have a new reward. */
  check(): void {
    void this.inOrder(() => {
      this.owed = undefined;
      return this.deliver();
    });
  }

  /** Call now and then, for a bag that was full or a write that failed. */
  retry(): void {
    if (this.owed?.length !== 0 && this.inOrder.activeCount === 0) void this.inOrder(() => this.deliver());
  }

  private async deliver(): Promise<void> {
    const { realm, player } = this;
    const isNews = !this.owed;
    try {
      this.owed ??= await this.readOwed();
      while (this.owed[0] && player.gear.inventory.bag.length < BAG_SIZE) {
        await this.hand(this.owed[0]);
        this.owed.shift();
      }
      if (isNews && this.owed.length > 0)
        realm.notify(player, 'The beacon has a gift for you. Make room in your bag.');
    } catch {
      // The hero's writer has logged it, and the reward is still owed.
    }
  }

  private async readOwed(): Promise<Reward[]> {
    const { stored, id } = this.player;
    const owed = await stored.write((transaction) => readOwedRewards(transaction, id));
    return owed.filter(({ item }) => this.realm.services.items.has(item));
  }

  private async hand(reward: Reward): Promise<void> {
    const { realm, player } = this;
    await player.gear.change(async (inventory, transaction) =>
      (await markDelivered(transaction, reward))
        ? addItem(inventory, { uid: randomUUID(), item: reward.item, gift: true })
        : inventory,
    );
    const item = text(realm.services.items.get(reward.item)?.name ?? reward.item);
    realm.notify(player, text('The beacon gives you: {item}.', { item }));
  }
}
