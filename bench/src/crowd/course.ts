import type { Vec2 } from '@tidewake/schema';
import { groundDistance, pointAhead, turnBetween, yawToward, type Surroundings } from '@tidewake/sim';
import { weave, type Scene } from './contender.ts';

const SPOT_RADIUS = 5;
const LOOK_AHEAD_UNITS = [1, 2.5];
const SWERVE_RATE = 5;
/** At 6 u/s, the circle is 4 u across. */
const CIRCLE_RATE = 3;

/** Steers a bot that runs without a break, always turning, and swerves from rocks and water. */
export class Course {
  private yaw: number;

  constructor(
    private readonly bot: number,
    private readonly layout: Scene['layout'] | 'circle',
    private readonly around: Surroundings,
  ) {
    this.yaw = bot;
  }

  moveFrom(at: Vec2, nowMs: number, dtSeconds: number): Vec2 {
    this.yaw += this.turnRate(at, nowMs) * dtSeconds;
    return { x: Math.fround(Math.cos(this.yaw)), z: Math.fround(-Math.sin(this.yaw)) };
  }

  private turnRate(at: Vec2, nowMs: number): number {
    if (this.layout === 'circle') return CIRCLE_RATE;
    const { island: map, waterLevel } = this.around;
    if (this.layout === 'one spot' && groundDistance(at, map.home) > SPOT_RADIUS) {
      return Math.sign(turnBetween(this.yaw, yawToward(at, map.home))) * SWERVE_RATE;
    }
    const blocked = LOOK_AHEAD_UNITS.some((units) => {
      const { x, z } = pointAhead(at, this.yaw, units);
      return map.heightAt(x, z) < waterLevel || !map.isClear(x, z, 0.5);
    });
    return blocked ? SWERVE_RATE * (this.bot % 2 ? 1 : -1) : weave(nowMs, this.bot);
  }
}
