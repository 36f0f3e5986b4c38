import { STALL_SECONDS, type Shot } from '../shot.ts';
import { copyVec3, createVec3 } from '../vec3.ts';

const SHORTEST_SMOOTH_SECONDS = 1e-6;

/**
 * A critically damped spring. Each step is the exact solution for a target that moved in a straight line since
 * the step before, which is why the path is the same at any frame rate.
 */
export class Spring {
  readonly position = createVec3();
  /** Set it, then call `advance`. */
  readonly target = createVec3();
  private readonly lastTarget = createVec3();
  private readonly velocity = createVec3();

  /** Stops dead at `position`, with `target` as it now is. */
  halt(): void {
    copyVec3(this.target, this.lastTarget);
    this.velocity.x = this.velocity.y = this.velocity.z = 0;
  }

  advance({ dtSeconds, config }: Shot): void {
    const { position, velocity, target, lastTarget } = this;
    if (dtSeconds > STALL_SECONDS) copyVec3(target, lastTarget);

    const omega = 2 / Math.max(config.followSmoothTime, SHORTEST_SMOOTH_SECONDS);
    const phase = omega * dtSeconds;
    // expm1 keeps `meanDecay` accurate in the shortest frames.
    const decayed = -Math.expm1(-phase);
    const decay = 1 - decayed;
    const meanDecay = phase > 0 ? decayed / phase : 1;

    // The new gap and velocity are each a weighted sum of the old gap, the old velocity and the target's travel.
    const gapByGap = (1 + phase) * decay;
    const gapByVelocity = dtSeconds * decay;
    const gapByTravel = decay - 2 * meanDecay;
    const velocityByGap = -omega * phase * decay;
    const velocityByVelocity = (1 - phase) * decay;
    const velocityByTravel = omega * (meanDecay - decay);

    let gap = position.x - lastTarget.x;
    let travel = target.x - lastTarget.x;
    position.x = target.x + gap * gapByGap + velocity.x * gapByVelocity + travel * gapByTravel;
    velocity.x = gap * velocityByGap + velocity.x * velocityByVelocity + travel * velocityByTravel;

    gap = position.y - lastTarget.y;
    travel = target.y - lastTarget.y;
    position.y = target.y + gap * gapByGap + velocity.y * gapByVelocity + travel * gapByTravel;
    velocity.y = gap * velocityByGap + velocity.y * velocityByVelocity + travel * velocityByTravel;

    gap = position.z - lastTarget.z;
    travel = target.z - lastTarget.z;
    position.z = target.z + gap * gapByGap + velocity.z * gapByVelocity + travel * gapByTravel;
    velocity.z = gap * velocityByGap + velocity.z * velocityByVelocity + travel * velocityByTravel;

    copyVec3(target, lastTarget);
  }
}
