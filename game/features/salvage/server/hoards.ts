import type { GameMap, ItemTable } from '@tidewake/sim';
import { salvage } from '../shared.ts';
import { pickTreasure } from './pick-gear.ts';
import type { Lying, PickupGrid } from './pickup-grid.ts';

/** What lies at the `loot` markers of a room's maps. A marker's id is its map and place, and so the same in every room. */
export class Hoards {
  private readonly stock = new Map<string, Lying>();
  private readonly markerIds = new WeakMap<Lying, string>();

  constructor(
    private readonly maps: readonly GameMap[],
    private readonly pickups: PickupGrid,
    private readonly items: ItemTable,
  ) {}

  /** Replaces what has been taken. */
  restock(): void {
    for (const gameMap of this.maps) {
      const counts = new Map<string, number>();
      for (const { kind, x, y, z, map } of salvage.markersOf(gameMap, 'loot')) {
        // Several markers may share a place, as a pile.
        const place = [gameMap.id, x, y, z].join(' ');
        counts.set(place, (counts.get(place) ?? 0) + 1);
        const markerId = `${place} ${counts.get(place)}`;
        if (this.lyingAt(markerId)) continue;
        const item = kind === 'gear' ? pickTreasure(this.items, Math.random)?.id : undefined;
        if (kind !== 'gear') this.note(markerId, this.pickups.put({ kind, x, y, z, map }));
        else if (item) this.note(markerId, this.pickups.put({ kind, item, x, y, z, map }));
      }
    }
  }

  lyingAt(markerId: string): Lying | undefined {
    const lying = this.stock.get(markerId);
    return lying && this.pickups.has(lying) ? lying : undefined;
  }

  /** Undefined for a pick-up that came from anywhere else. */
  markerOf(lying: Lying): string | undefined {
    return this.markerIds.get(lying);
  }

  private note(markerId: string, lying: Lying): void {
    this.stock.set(markerId, lying);
    this.markerIds.set(lying, markerId);
  }
}
