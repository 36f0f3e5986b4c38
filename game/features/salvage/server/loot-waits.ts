import type { Player, Realm, Transaction } from '@tidewake/server-core';
import { tide } from '../../tide/shared.ts';
import { tideCycleSeconds } from '../../tide/shared/clock.ts';
import { salvage } from '../shared.ts';
import type { Hoards } from './hoards.ts';
import type { Lying } from './pickup-grid.ts';
import type { SalvageTables } from './tables.ts';

/**
 * Lets one hero take from each loot marker once in a tide's length, since every new room opens stocked. A taking is
 * stored by the wall clock, which is all that rooms share, and is then counted down by this room's own.
 */
export class LootWaits {
  private readonly waitMs: number;
  /** On the room's clock, by marker. */
  private readonly endsMs = new Map<string, number>();

  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
    private readonly hoards: Hoards,
  ) {
    this.waitMs = 1000 * tideCycleSeconds(tide.configOf(realm.world));
    // What came with the hero's stay names the pick-ups of another room.
    salvage.ownOf(player.own).withheld = '';
  }

  async load(transaction: Transaction): Promise<void> {
    const takings = await transaction
      .withTables<SalvageTables>()
      .selectFrom('salvage_looted')
      .select(['marker', 'taken_ms'])
      .where('hero_id', '=', this.player.id)
      .where('taken_ms', '>', Date.now() - this.waitMs)
      .execute();
    for (const { marker, taken_ms } of takings) {
      const agoMs = Math.max(0, Date.now() - taken_ms);
      this.endsMs.set(marker, this.realm.nowMs + this.waitMs - agoMs);
    }
  }

  /** 0 if the hero may take this now. */
  secondsLeftFor(lying: Lying): number {
    const endsMs = this.endsMs.get(this.hoards.markerOf(lying) ?? '') ?? 0;
    return Math.max(0, endsMs - this.realm.nowMs) / 1000;
  }

  /** Call inside the write that gives a pick-up to the hero, so that both are stored or neither is. */
  async record(transaction: Transaction, lying: Lying): Promise<void> {
    const marker = this.hoards.markerOf(lying);
    if (marker === undefined) return;
    const taken = { taken_ms: Date.now() };
    await transaction
      .withTables<SalvageTables>()
      .insertInto('salvage_looted')
      .values({ hero_id: this.player.id, marker, ...taken })
      .onConflict((conflict) => conflict.columns(['hero_id', 'marker']).doUpdateSet(taken))
      .execute();
  }

  /** Call once that write is committed. */
  begin(lying: Lying): void {
    const marker = this.hoards.markerOf(lying);
    if (marker !== undefined) this.endsMs.set(marker, this.realm.nowMs + this.waitMs);
  }

  /** Tells the owner which pick-ups are not for them yet. */
  publish(): void {
    if (this.endsMs.size === 0) return;
    for (const [marker, endsMs] of this.endsMs) if (endsMs <= this.realm.nowMs) this.endsMs.delete(marker);
    const keys = [...this.endsMs.keys()].flatMap((marker) => this.hoards.lyingAt(marker)?.key ?? []);
    salvage.ownOf(this.player.own).withheld = keys.join();
  }
}
