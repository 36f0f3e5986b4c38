import { copyVec3, createVec3, type Vec3 } from '../vec3.ts';

export const RECENT_SAMPLES = 5;

/** The mean of the last five velocities, or of as many as there have been. */
export class RecentVelocity {
  readonly mean = createVec3();
  private readonly samples = Array.from({ length: RECENT_SAMPLES }, createVec3);
  private count = 0;
  private next = 0;

  clear(): void {
    this.count = this.next = 0;
    this.mean.x = this.mean.y = this.mean.z = 0;
  }

  add(velocity: Vec3): void {
    const { samples, mean } = this;
    copyVec3(velocity, samples[this.next]!);
    this.next = (this.next + 1) % RECENT_SAMPLES;
    this.count = Math.min(this.count + 1, RECENT_SAMPLES);
    let x = 0;
    let y = 0;
    let z = 0;
    for (let index = 0; index < this.count; index++) {
      const sample = samples[index]!;
      x += sample.x;
      y += sample.y;
      z += sample.z;
    }
    mean.x = x / this.count;
    mean.y = y / this.count;
    mean.z = z / this.count;
  }
}
