import { BAG_SIZE, TICK_HZ, gearFoundEvent, type LossCause } from '@tidewake/schema';
import { isInCamp } from '@tidewake/sim';
import type { Player } from '../room/player.ts';
import type { Realm } from '../room/realm.ts';
import { Superseded } from '../storage/index.ts';
import type { Ground, Lying } from './ground.ts';
import { Purse } from './purse.ts';

const RETRY_TICKS = 2 * TICK_HZ;
const FULL_BAG_QUIET_TICKS = 8 * TICK_HZ;

/** What one hero picks up, pays and banks: one write at a time, none of which the tick waits for. */
export class Carrier {
  readonly purse: Purse;
  private loaded = false;
  /** Until these are paid, the hero picks up and banks nothing. */
  private tolls = 0;
  private writing = false;
  private retryTick = 0;
  private fullBagTick = -Infinity;

  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
    private readonly ground: Ground,
  ) {
    this.purse = new Purse(realm, player);
  }

  owe(cause: LossCause): void {
    this.tolls++;
    // It fails only when the hero has been claimed again or the server stops, and either ends this stay.
    this.purse.lose(cause === 'tide' ? this.realm.world.salvage.tideTollFrac : 1, cause).then(
      () => this.tolls--,
      () => {},
    );
  }

  step(): void {
    if (this.writing || this.tolls > 0 || this.realm.tick < this.retryTick) return;
    const { own, motion, vitals } = this.player;
    if (!this.loaded) return void this.attempt(this.load());
    if (vitals.life !== 'alive') return;

    const lying = this.ground.inReach(motion).find((each) => this.hasRoomFor(each));
    if (lying) void this.attempt(this.pickUp(lying));
    else if (own.carried > 0 && isInCamp(this.realm, motion)) void this.attempt(this.purse.bank());
  }

  private async load(): Promise<void> {
    await this.purse.load();
    this.loaded = true;
  }

  private hasRoomFor({ kind }: Lying): boolean {
    const { realm, player } = this;
    if (kind !== 'gear' || player.gear.inventory.bag.length < BAG_SIZE) return true;
    if (realm.tick - this.fullBagTick > FULL_BAG_QUIET_TICKS) {
      realm.notify(player, 'Your bag is full. Scrap something to make room.');
    }
    this.fullBagTick = realm.tick;
    return false;
  }

  private async pickUp(lying: Lying): Promise<void> {
    const { realm, player } = this;
    lying.claimed = true;
    try {
      if (lying.kind === 'gear') {
        await player.gear.grant(lying.item, lying.uid);
        realm.tell(player, gearFoundEvent, { item: lying.item });
      } else await this.purse.gain(realm.world.salvage.worth[lying.kind]);
      this.ground.remove(lying);
    } finally {
      lying.claimed = false;
    }
  }

  private async attempt(write: Promise<void>): Promise<void> {
    this.writing = true;
    try {
      await write;
    } catch (error) {
      this.retryTick = this.realm.tick + RETRY_TICKS;
      if (!(error instanceof Superseded)) this.realm.notify(this.player, (error as Error).message);
    } finally {
      this.writing = false;
    }
  }
}
