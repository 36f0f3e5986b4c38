import { randomUUID } from 'node:crypto';
import type { Player, Realm } from '@tidewake/server-core';
import { z } from 'zod';
import { lossCause, salvage, salvageEvent, type LossCause } from '../shared.ts';
import type { Purse } from './purse.ts';

export const toll = z.object({ id: z.string(), cause: lossCause });
export type Toll = z.infer<typeof toll>;

/**
 * What one hero owes. A toll is a part of their stay until they have been told of it, so each new claim tries it
 * again. Its id keeps it from being paid twice.
 */
export class Tolls {
  private readonly triedEpochs = new WeakMap<Toll, number>();

  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
    private readonly purse: Purse,
    private readonly owed: Toll[],
  ) {}

  get arePaid(): boolean {
    return this.owed.length === 0;
  }

  owe(cause: LossCause): void {
    this.owed.push({ id: randomUUID(), cause });
    this.collect();
  }

  /** Starts on each toll that the hero's present claim has not tried. */
  collect(): void {
    const { epoch } = this.player.stored;
    for (const each of this.owed) {
      if (this.triedEpochs.get(each) === epoch) continue;
      this.triedEpochs.set(each, epoch);
      // It fails only when the hero has been claimed again or the server stops, and then the next claim pays.
      this.pay(each).catch(() => {});
    }
  }

  private async pay(due: Toll): Promise<void> {
    const { realm, player, owed } = this;
    const { id, cause } = due;
    const amount = await this.purse.lose(
      cause === 'tide' ? salvage.configOf(realm.world).tideTollFrac : 1,
      id,
    );
    if (!owed.includes(due)) return;
    owed.splice(owed.indexOf(due), 1);
    if (amount > 0) realm.tell(player, salvageEvent, { change: 'lost', amount, cause });
  }
}
