import { NO_WATER, STEP_MS, waterLevelAt, type WaterCourse, type World } from '@tidewake/schema';
import type { GameMap, Surroundings } from '@tidewake/sim';
import type { FeatureStep, Switches } from '@tidewake/sim/internal';

interface Room {
  readonly world: World;
  readonly featureStep: FeatureStep;
  readonly switches: Switches;
}

/** One map of a room, with its water and its movers as they are at a tick. */
export class MapSurroundings implements Surroundings {
  readonly world: World;
  readonly featureStep: FeatureStep;
  readonly switches: Switches;
  tick = 0;
  waterLevel = NO_WATER;
  private waterCourse: WaterCourse | undefined;

  constructor(
    { world, featureStep, switches }: Room,
    readonly island: GameMap,
  ) {
    this.world = world;
    this.featureStep = featureStep;
    this.switches = switches;
    this.waterLevel = island.water?.lowLevel ?? NO_WATER;
  }

  moveWater(course: WaterCourse): void {
    this.waterCourse = course;
    this.findWaterLevel();
  }

  setTick(tick: number): this {
    if (tick === this.tick) return this;
    this.tick = tick;
    this.findWaterLevel();
    return this;
  }

  private findWaterLevel(): void {
    if (this.waterCourse) this.waterLevel = waterLevelAt(this.waterCourse, (this.tick * STEP_MS) / 1000);
  }
}
