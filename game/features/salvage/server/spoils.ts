import type { Place } from '@tidewake/schema';
import type { GameMap } from '@tidewake/sim';
import { isTidal } from '../../tide/shared.ts';
import type { Lying, PickupGrid } from './pickup-grid.ts';

/** In one room. Past this the oldest goes, since no flood ever clears them away. */
const MOST_ON_DRY_GROUND = 200;

/** What defeated foes leave. Where the sea never comes, it lies until it is taken. */
export class Spoils {
  private dry: Lying[] = [];

  constructor(
    private readonly maps: readonly GameMap[],
    private readonly pickups: PickupGrid,
  ) {}

  drop({ x, y, z, map = 0 }: Place): void {
    const lying = this.pickups.put({ kind: 'pearl', x, y, z, map });
    const gameMap = this.maps[map]!;
    if (isTidal(gameMap) && lying.y < gameMap.water!.highLevel) return;
    this.dry = [...this.dry.filter((each) => this.pickups.has(each)), lying];
    if (this.dry.length > MOST_ON_DRY_GROUND) this.pickups.remove(this.dry[0]!);
  }

  isDry(lying: Lying): boolean {
    return this.dry.includes(lying);
  }
}
