import type { Shot } from '../shot.ts';
import type { Vec3 } from '../vec3.ts';
import { FRAMES_PER_SECOND, RIGID_STIFFNESS } from './damping.ts';
import { RECENT_SAMPLES, RecentVelocity } from './recent-velocity.ts';

const STILL_SPEED_SQUARED = 1e-4;
/** Frame times that add up to 1/60 s on paper may fall a hair short in floating point. */
const ROUNDING_SLACK = 1e-6;
/** More samples than this in one long frame would all be the same. */
const MOST_SAMPLES_A_FRAME = 2 * RECENT_SAMPLES;

/**
 * How far the chase camera looks up a hill. The tilt leaps when the hero sets off or stops, and a leap cannot be
 * placed within a frame, so this is sampled and damped on a 60 Hz clock of its own and drawn between samples.
 */
export class SlopeTilt {
  /** Damped. Positive looks up. */
  radians = 0;
  private readonly recent = new RecentVelocity();
  private previous = 0;
  private latest = 0;
  private sinceSample = 0;

  cut(): void {
    this.radians = this.previous = this.latest = this.sinceSample = 0;
    this.recent.clear();
  }

  /** `right` is the view's right, which is always level. */
  advance({ hero, config, dtSeconds }: Shot, right: Vec3): void {
    const { recent } = this;
    const kept = Math.max(0, 1 - config.chase.rotationStiffness / RIGID_STIFFNESS);
    const elapsed = this.sinceSample + dtSeconds * FRAMES_PER_SECOND;
    const samples = Math.floor(elapsed + ROUNDING_SLACK);
    this.sinceSample = elapsed - samples;

    for (let sample = 1; sample <= Math.min(samples, MOST_SAMPLES_A_FRAME); sample++) {
      if (hero.grounded) recent.add(hero.velocity);
      const { x, y, z } = recent.mean;
      const speedSquared = x * x + z * z;
      const tilts = config.chase.alignToSlope && y !== 0 && speedSquared > STILL_SPEED_SQUARED;
      const target = tilts ? Math.atan((y * (x * right.z - z * right.x)) / speedSquared) : 0;
      if (sample === MOST_SAMPLES_A_FRAME) {
        this.latest = target + (this.latest - target) * kept ** (samples - sample);
      }
      this.previous = this.latest;
      this.latest = target + (this.latest - target) * kept;
    }
    this.radians = this.previous + (this.latest - this.previous) * this.sinceSample;
  }
}
