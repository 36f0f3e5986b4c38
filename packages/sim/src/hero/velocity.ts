// The velocity that a hero is given from outside: by a blow, a pad, or the mover that they have left.
import { STEP_SECONDS, type Motion, type Vec3 } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import type { Surroundings } from './footing.ts';
import { travel } from './travel.ts';

/** In u/s: over the ground, and up or down. */
const FASTEST_PUSH = 200;
const FASTEST_RISE = 1000;
/** The share of a push that is left after a step on the ground. A hero so slides for a sixth of their speed. */
const KEPT_ON_GROUND = 0.8;
/** In u/s. A slower slide ends, so that the hero can rest. */
const SLOWEST_SLIDE = 0.1;
/** In u/s. A smaller loss is rounding, and no wall. */
const LEAST_LOSS = 1e-3;

/**
 * Throws a hero, in units a second: a knockback, a pad or a double jump. An axis that is left out stays as it is. Call
 * it from a feature's `step`, where it is predicted, or on the server with `player.motion`.
 *
 * A `y` above 0 takes the hero off the ground. `x` and `z` add to their running: they last through a flight and end at
 * the landing, fade on the ground, and stop at walls. The most is 200 u/s over the ground and 1,000 u/s up or down.
 * Throws if a number is not finite.
 */
export function setVelocity(motion: Motion, { x = motion.pushX, y, z = motion.pushZ }: Partial<Vec3>): void {
  if (!Number.isFinite(x + (y ?? 0) + z)) throw new RangeError(`A velocity cannot be (${x}, ${y}, ${z})`);
  setPush(motion, x, z, FASTEST_PUSH);
  if (y === undefined || (y <= 0 && motion.grounded)) return;
  motion.riseSpeed = Math.fround(Math.min(FASTEST_RISE, Math.max(-FASTEST_RISE, y)));
  motion.grounded = false;
  // A jump that still counted would replace the throw.
  motion.coyoteSteps = motion.jumpSteps = 0;
}

/** Moves feet by the hero's push. What a wall takes from the move, it takes from the push. */
export function drift(motion: Motion, feet: Vec3, around: Surroundings): void {
  if (motion.pushX === 0 && motion.pushZ === 0) return;
  setPush(motion, motion.pushX, motion.pushZ, FASTEST_PUSH);
  const { pushX, pushZ } = motion;
  const { x, z } = feet;
  travel(feet, pushX * STEP_SECONDS, pushZ * STEP_SECONDS, around);
  const speedX = (feet.x - x) / STEP_SECONDS;
  const speedZ = (feet.z - z) / STEP_SECONDS;
  if (lengthOf(speedX - pushX, speedZ - pushZ) > LEAST_LOSS)
    setPush(motion, speedX, speedZ, lengthOf(pushX, pushZ));
}

/** Friction, for a hero who ends a step on the ground. One who has just landed stops, so that a throw ends at its target. */
export function brake(motion: Motion, hasLanded: boolean): void {
  const { pushX, pushZ } = motion;
  if (pushX === 0 && pushZ === 0) return;
  const speed = KEPT_ON_GROUND * lengthOf(pushX, pushZ);
  if (hasLanded || speed < SLOWEST_SLIDE) motion.pushX = motion.pushZ = 0;
  else setPush(motion, pushX, pushZ, speed);
}

function setPush(motion: Motion, x: number, z: number, fastest: number): void {
  const share = Math.min(1, fastest / lengthOf(x, z));
  motion.pushX = Math.fround(x * share);
  motion.pushZ = Math.fround(z * share);
}
