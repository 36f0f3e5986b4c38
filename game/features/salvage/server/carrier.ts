import { randomUUID } from 'node:crypto';
import { Refusal, TICK_HZ, text, type Text } from '@tidewake/schema';
import { Superseded, type Player, type Realm, type Transaction } from '@tidewake/server-core';
import { addItem } from '@tidewake/sim';
import { isInCamp } from '../../island/shared.ts';
import { gearFoundEvent, salvage } from '../shared.ts';
import { fitsBag } from '../shared/fits-bag.ts';
import type { Hoards } from './hoards.ts';
import { LootWaits } from './loot-waits.ts';
import type { Lying, PickupGrid } from './pickup-grid.ts';
import { Purse, type PurseEvents } from './purse.ts';
import { Tolls, type Toll } from './tolls.ts';

const RETRY_TICKS = 2 * TICK_HZ;
/** A hero who stays by what they cannot take is told why once, and again only after this long away. */
const QUIET_TICKS = 8 * TICK_HZ;

/** What one hero picks up, pays and banks: one write at a time, none of which the tick waits for. */
export class Carrier {
  readonly purse: Purse;
  /** Until these are paid, the hero picks up and banks nothing. */
  readonly tolls: Tolls;
  readonly waits: LootWaits;
  /** Of the claim under which the purse and the waits were read. */
  private loadedEpoch = 0;
  private writing = false;
  /** After a write has failed, its claim writes nothing until this tick. */
  private retry = { epoch: 0, tick: 0 };
  private refusedTick = -Infinity;

  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
    private readonly pickups: PickupGrid,
    hoards: Hoards,
    owed: Toll[],
    events: PurseEvents,
  ) {
    this.purse = new Purse(realm, player, events);
    this.tolls = new Tolls(realm, player, this.purse, owed);
    this.waits = new LootWaits(realm, player, hoards);
  }

  get isEmptyHanded(): boolean {
    return this.loadedEpoch > 0 && this.purse.shown.carried === 0;
  }

  /** Call as the hero joins, so that the database has answered by the time that their player is first sent the state. */
  open(): void {
    void this.attempt(this.load());
  }

  step(): void {
    const { motion, vitals, stored } = this.player;
    if (!this.tolls.arePaid) return this.tolls.collect();
    if (this.writing) return;
    if (this.retry.epoch === stored.epoch && this.realm.tick < this.retry.tick) return;
    if (this.loadedEpoch !== stored.epoch) return this.open();
    if (vitals.life !== 'alive') return;

    const lying = this.pickups.inReach(motion).find((each) => this.mayTake(each));
    if (lying) void this.attempt(this.pickUp(lying));
    else if (isInCamp(this.realm, motion) && this.purse.shown.carried > 0)
      void this.attempt(this.purse.bank());
  }

  private async load(): Promise<void> {
    const { stored } = this.player;
    await stored.write(async (transaction) => {
      await this.purse.load(transaction);
      await this.waits.load(transaction);
    });
    this.loadedEpoch = stored.epoch;
  }

  private mayTake(lying: Lying): boolean {
    const { realm, player } = this;
    const refusal = this.refusalOf(lying);
    if (refusal === undefined) return true;
    if (realm.tick - this.refusedTick > QUIET_TICKS) realm.notify(player, refusal);
    this.refusedTick = realm.tick;
    return false;
  }

  private refusalOf(lying: Lying): Text | undefined {
    const seconds = Math.ceil(this.waits.secondsLeftFor(lying));
    if (seconds > 0)
      return text('You took what was here. There is more for you in {seconds} s.', { seconds });
    if (fitsBag(lying, this.player.gear.inventory.bag, this.realm.services.items)) return undefined;
    return text('Your bag is full. Scrap something to make room.');
  }

  private async pickUp(lying: Lying): Promise<void> {
    const { realm, player, waits } = this;
    const record = (transaction: Transaction) => waits.record(transaction, lying);
    lying.claimed = true;
    try {
      if (lying.kind === 'gear') {
        const { item } = lying;
        // A uid that joins a stack costs a row for good. `claimed` keeps supplies from a second hero, as it does salvage.
        const uid = realm.services.items.get(item)?.stack ? undefined : (lying.uid ??= randomUUID());
        await player.gear.change(async (inventory, transaction) => {
          await record(transaction);
          return addItem(inventory, { uid, item });
        });
        realm.tell(player, gearFoundEvent, { item });
      } else await this.purse.gain(salvage.configOf(realm.world).worth[lying.kind], record);
      waits.begin(lying);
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
      if (!(error instanceof Superseded))
        this.realm.notify(this.player, error instanceof Refusal ? error.text : String(error));
    } finally {
      this.writing = false;
    }
  }
}
