import { STEP_MS } from '@tidewake/schema';
import type { Feature, FeatureFaults, GameData, RoomState } from '@tidewake/schema/internal';
import { bindMap, type GameMap, type Surroundings } from '@tidewake/sim';
import { createFeatureStep, type FeatureStep } from '@tidewake/sim/internal';
import type { Maps } from './maps.ts';
import { KnownSwitches } from './switches.ts';
import { WaterClock } from './water.ts';

/** The map that the player sees, with its water and movers, and what a predicted step is given on any map. */
export class ShownMap implements Surroundings {
  /** With its movers as they are drawn. */
  island: GameMap;
  waterLevel = 0;
  /** At which movers are drawn. It is fractional. */
  tick = 0;
  readonly switches: KnownSwitches;
  readonly world: GameData['world'];
  readonly featureStep: FeatureStep;
  private readonly water = new WaterClock();
  private waterCourse = '';

  constructor(
    start: GameMap,
    readonly maps: Maps,
    data: GameData,
    features: readonly Feature[],
    faults: FeatureFaults,
  ) {
    this.world = data.world;
    this.featureStep = createFeatureStep(features, data.world, faults);
    this.switches = new KnownSwitches(this, faults);
    this.island = bindMap(start, this);
  }

  /** Call with each patch. Says whether steps that have been predicted could now come out differently. */
  read(state: RoomState, isNewRoom: boolean): boolean {
    const hasWaterChanged = state.waterCourse !== this.waterCourse;
    this.waterCourse = state.waterCourse;
    return this.switches.read(state, isNewRoom) || hasWaterChanged;
  }

  /** Shows the map with this index, or the last one while that downloads. Says whether the map has changed. */
  show(index: number, roomMs: number, state: RoomState): boolean {
    const next = index === this.island.index ? undefined : this.maps.get(index);
    if (next) this.island = bindMap(next, this);
    this.waterLevel = this.water.levelAt(roomMs, this.island, state);
    return next !== undefined;
  }

  /** For a step at that tick. Undefined until that map has loaded. */
  surroundingsAt(index: number, tick: number, state: RoomState): Surroundings | undefined {
    const map = this.maps.get(index);
    if (!map) return undefined;
    const { world, featureStep, switches } = this;
    const waterLevel = this.water.levelAt(tick * STEP_MS, map, state);
    return { world, island: map, featureStep, waterLevel, tick, switches };
  }
}
