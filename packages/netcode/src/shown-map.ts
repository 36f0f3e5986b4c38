import type { Feature, FeatureFaults, GameData, RoomState } from '@tidewake/schema/internal';
import type { GameMap, Surroundings } from '@tidewake/sim';
import { createFeatureStep, type FeatureStep } from '@tidewake/sim/internal';
import type { Maps } from './maps.ts';
import { WaterClock } from './water.ts';

/** The map that the player sees, with its water, and what a predicted step is given on any map. */
export class ShownMap {
  waterLevel = 0;
  private readonly water = new WaterClock();
  private readonly featureStep: FeatureStep;

  constructor(
    public map: GameMap,
    readonly maps: Maps,
    private readonly data: GameData,
    features: readonly Feature[],
    faults: FeatureFaults,
  ) {
    this.featureStep = createFeatureStep(features, data.world, faults);
  }

  /** Shows the map with this index, or the last one while that downloads. Says whether the map has changed. */
  show(index: number, roomMs: number, state: RoomState): boolean {
    const before = this.map;
    this.map = this.maps.get(index) ?? before;
    this.waterLevel = this.water.levelAt(roomMs, this.map, state);
    return this.map !== before;
  }

  /** Undefined until that map has loaded. */
  surroundingsAt(index: number, roomMs: number, state: RoomState): Surroundings | undefined {
    const map = this.maps.get(index);
    if (!map) return undefined;
    const waterLevel = this.water.levelAt(roomMs, map, state);
    return { world: this.data.world, island: map, featureStep: this.featureStep, waterLevel };
  }
}
