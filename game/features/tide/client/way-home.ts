import type { Vec2 } from '@tidewake/schema';
import { groundDistance, pointAhead } from '@tidewake/sim';
import { canWade, type Waters } from '../shared/wading.ts';

const DETOUR_UNITS = 4;
const DETOUR_YAWS = Array.from({ length: 24 }, (_, index) => (2 * Math.PI * index) / 24);
/** The map of distances is made anew each time that the water has moved this far. */
const REMAP_UNITS = 0.1;

/** Finds the way home that stays within a hero's depth. */
export class WayHome {
  private mapped?: { level: number; steps: Int32Array };

  /** Home itself, or the next point on a way round deep water. Nothing, for a hero who is cut off. */
  nextPoint(surroundings: Waters, from: Vec2): Vec2 | undefined {
    const { home, ground } = surroundings.island;
    if (canWade(surroundings, from, home)) return home;
    const steps = this.stepsHome(surroundings);
    const stepsAt = ({ x, z }: Vec2) => steps[ground.indexNear(x, z)]!;
    return DETOUR_YAWS.map((yaw) => pointAhead(from, yaw, DETOUR_UNITS))
      .filter((point) => stepsAt(point) >= 0)
      .toSorted((a, b) => stepsAt(a) - stepsAt(b) || groundDistance(a, home) - groundDistance(b, home))
      .find((point) => canWade(surroundings, from, point));
  }

  private stepsHome({ island: { home, ground, water }, waterLevel }: Waters): Int32Array {
    const level = Math.ceil(waterLevel / REMAP_UNITS) * REMAP_UNITS;
    if (this.mapped?.level !== level) {
      const isShallow = (index: number) => level - ground.yOf(index) <= (water?.wadeDepth ?? Infinity);
      this.mapped = { level, steps: ground.stepsFrom([ground.indexNear(home.x, home.z)], isShallow) };
    }
    return this.mapped.steps;
  }
}
