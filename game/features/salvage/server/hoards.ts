import type { Marker } from '@tidewake/schema';
import type { Island, ItemTable } from '@tidewake/sim';
import { salvage } from '../shared.ts';
import { pickGear } from './pick-gear.ts';
import type { Lying, PickupGrid } from './pickup-grid.ts';

/** What lies at the `loot` markers of every map. */
export class Hoards {
  private readonly stock = new Map<Marker, Lying>();

  constructor(
    private readonly maps: readonly Island[],
    private readonly pickups: PickupGrid,
    private readonly items: ItemTable,
  ) {}

  /** Replaces what has been taken. */
  restock(): void {
    for (const marker of this.maps.flatMap((map) => salvage.markersOf(map, 'loot'))) {
      const last = this.stock.get(marker);
      if (last && this.pickups.has(last)) continue;
      const { kind, x, y, z, map } = marker;
      const item =
        kind === 'gear' ? pickGear(this.items, 0.6 + 0.4 * Math.random(), Math.random)?.id : undefined;
      if (kind !== 'gear') this.stock.set(marker, this.pickups.put({ kind, x, y, z, map }));
      else if (item) this.stock.set(marker, this.pickups.put({ kind, item, x, y, z, map }));
    }
  }

  holds(lying: Lying): boolean {
    return [...this.stock.values()].includes(lying);
  }
}
