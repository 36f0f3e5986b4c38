import { NO_WATER, waterLevelAt, type WaterCourse } from '@tidewake/schema';
import type { RoomState } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';

/** The water's level at any time on the room's clock, by the keyframes that the server last sent for the first map. */
export class WaterClock {
  private json = '';
  private course: WaterCourse | undefined;

  levelAt(roomMs: number, { water, index }: GameMap, { waterCourse }: RoomState): number {
    if (!water) return NO_WATER;
    if (index > 0) return water.lowLevel;
    if (waterCourse !== this.json)
      this.course = waterCourse ? (JSON.parse(waterCourse) as WaterCourse) : undefined;
    this.json = waterCourse;
    return this.course ? waterLevelAt(this.course, roomMs / 1000) : water.lowLevel;
  }
}
