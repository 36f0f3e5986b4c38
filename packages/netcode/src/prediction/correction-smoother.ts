import type { Vec3 } from '@tidewake/schema';

/** Nine tenths of a correction are eased away in a tenth of a second. */
const EASE_MS = 100 / Math.LN10;
/** The fastest slide that keeps a hero on the screen of a camera that trails them. */
const GENTLE_UNITS_PER_MS = 0.035;
const AXES = ['x', 'y', 'z'] as const;

/**
 * Where to draw a position that moves in steps, with corrections eased away. The SDK's own smoothing is not used: it cuts by distance
 * and not by the snap counter, and it cannot start a step early.
 */
export class CorrectionSmoother {
  readonly velocity: Vec3 = { x: 0, y: 0, z: 0 };
  /** When the picture will reach the latest step. */
  arrivesMs = -Infinity;
  nowMs = 0;
  /** Of the correction under way. */
  private mostUnitsPerMs = Infinity;
  private readonly at: Vec3 = { x: 0, y: 0, z: 0 };
  private readonly goal: Vec3 = { x: 0, y: 0, z: 0 };
  private readonly error: Vec3 = { x: 0, y: 0, z: 0 };

  get leadMs(): number {
    return this.arrivesMs - this.nowMs;
  }

  /** Finishes the steps taken so far, and makes the next one due at this time. */
  resume(nowMs: number): void {
    this.advanceTo(nowMs);
    this.nowMs = this.arrivesMs = nowMs;
  }

  /** Heads for one more step, to arrive that much later than at the last one. */
  extend(to: Vec3, stepMs: number): void {
    this.arrivesMs += stepMs;
    for (const axis of AXES) {
      this.goal[axis] = to[axis];
      this.velocity[axis] = ((to[axis] - this.at[axis]) / this.leadMs) * 1000;
    }
  }

  /** The latest step has turned out to be somewhere else. Returns how far away. */
  correct(to: Vec3): number {
    const distance = Math.hypot(to.x - this.goal.x, to.y - this.goal.y, to.z - this.goal.z);
    for (const axis of AXES) {
      const shift = to[axis] - this.goal[axis];
      this.goal[axis] = to[axis];
      this.at[axis] += shift;
      this.error[axis] -= shift;
    }
    return distance;
  }

  /**
   * Carries on in other coordinates, with no change to the picture. Returns how much that adds to its height.
   * @param now converts a point in place, as of the picture's time
   * @param atGoal does so as of the latest step's
   */
  changeFrame(now: (point: Vec3) => void, atGoal: (point: Vec3) => void): number {
    const shown = { x: 0, y: 0, z: 0 };
    this.read(shown);
    const { y } = shown;
    now(shown);
    now(this.at);
    atGoal(this.goal);
    for (const axis of AXES) this.error[axis] = shown[axis] - this.at[axis];
    return shown.y - y;
  }

  /** Limits the speed at which the correction under way is eased. A stall can end in one of 30 u. */
  easeGently(unitsPerMs = GENTLE_UNITS_PER_MS): void {
    this.mostUnitsPerMs = unitsPerMs;
  }

  cut(to: Vec3): void {
    for (const axis of AXES) {
      this.at[axis] = this.goal[axis] = to[axis];
      this.error[axis] = this.velocity[axis] = 0;
    }
  }

  advanceTo(nowMs: number): void {
    const dtMs = nowMs - this.nowMs;
    if (dtMs <= 0) return;
    const share = dtMs < this.leadMs ? dtMs / this.leadMs : 1;
    const left = this.errorLeftAfter(dtMs);
    for (const axis of AXES) {
      this.at[axis] += (this.goal[axis] - this.at[axis]) * share;
      this.error[axis] *= left;
    }
    this.nowMs = nowMs;
  }

  read(out: Vec3): void {
    for (const axis of AXES) out[axis] = this.at[axis] + this.error[axis];
  }

  /** As a share of the error now. */
  private errorLeftAfter(dtMs: number): number {
    const eased = Math.exp(-dtMs / EASE_MS);
    const speed = this.mostUnitsPerMs;
    if (speed === Infinity) return eased;
    const size = Math.hypot(this.error.x, this.error.y, this.error.z);
    if (size <= speed * EASE_MS) this.mostUnitsPerMs = Infinity;
    return Math.max(eased, 1 - (speed * dtMs) / size);
  }
}
