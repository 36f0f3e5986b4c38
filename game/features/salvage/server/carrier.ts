import { BAG_SIZE, TICK_HZ } from '@tidewake/schema';
import { Superseded, type Player, type Realm } from '@tidewake/server-core';
import { isInCamp } from '../../island/shared.ts';
import { gearFoundEvent, salvage } from '../shared.ts';
import type { Lying, PickupGrid } from './pickup-grid.ts';
import { Purse, type PurseEvents } from './purse.ts';
import { Tolls, type Toll } from './tolls.ts';

const RETRY_TICKS = 2 * TICK_HZ;
const FULL_BAG_QUIET_TICKS = 8 * TICK_HZ;

/** What one hero picks up, pays and banks: one write at a time, none of which the tick waits for. */
export class Carrier {
  readonly purse: Purse;
  /** Until these are paid, the hero picks up and banks nothing. */
  readonly tolls: Tolls;
  /** Of the claim under which the purse was read. */
  private loadedEpoch = 0;
  private writing = false;
  /** After a write has failed, its claim writes nothing until this tick. */
  private retry = { epoch: 0, tick: 0 };
  private fullBagTick = -Infinity;

  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
    private readonly pickups: PickupGrid,
    owed: Toll[],
    events: PurseEvents,
  ) {
    this.purse = new Purse(realm, player, events);
    this.tolls = new Tolls(realm, player, this.purse, owed);
  }

  get isEmptyHanded(): boolean {
    return this.loadedEpoch > 0 && this.purse.shown.carried === 0;
  }

  step(): void {
    const { motion, vitals, stored } = this.player;
    if (!this.tolls.arePaid) return this.tolls.collect();
    if (this.writing) return;
    if (this.retry.epoch === stored.epoch && this.realm.tick < this.retry.tick) return;
    if (this.loadedEpoch !== stored.epoch) return void this.attempt(this.load());
    if (vitals.life !== 'alive') return;

    const lying = this.pickups.inReach(motion).find((each) => this.hasRoomFor(each));
    if (lying) void this.attempt(this.pickUp(lying));
    else if (isInCamp(this.realm, motion) && this.purse.shown.carried > 0)
      void this.attempt(this.purse.bank());
  }

  private async load(): Promise<void> {
    const { epoch } = this.player.stored;
    await this.purse.load();
    this.loadedEpoch = epoch;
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
      } else await this.purse.gain(salvage.configOf(realm.world).worth[lying.kind]);
      this.pickups.remove(lying);
    } finally {
      lying.claimed = false;
    }
  }

  private async attempt(write: Promise<void>): Promise<void> {
    const { epoch } = this.player.stored;
    this.writing = true;
    try {
      await write;
    } catch (error) {
      this.retry = { epoch, tick: this.realm.tick + RETRY_TICKS };
      if (!(error instanceof Superseded)) this.realm.notify(this.player, (error as Error).message);
    } finally {
      this.writing = false;
    }
  }
}
