import { STEP_SECONDS, type Motion, type Vec3, type World } from '@tidewake/schema';
import { lengthOf, setVelocity, stepsIn } from '@tidewake/sim';
import type { Pad } from './pad.ts';

/** What the predicted field that counts them holds. */
const MOST_STEPS = 0xffff;
/** In u/s. A smaller difference between two speeds is rounding. */
const SAME_SPEED = 0.1;

/**
 * The throw from one place to another, whose top is `height` above the higher of them. It takes a whole number of
 * steps, so that the last one ends on the spot.
 */
export function flightBetween(from: Vec3, to: Vec3, height: number, gravity: number) {
  const top = Math.max(from.y, to.y) + height;
  const fallSeconds = (y: number) => Math.sqrt((2 * (top - y)) / gravity);
  const steps = Math.min(MOST_STEPS, stepsIn(fallSeconds(from.y) + fallSeconds(to.y)));
  const seconds = steps * STEP_SECONDS;
  const velocity: Vec3 = {
    x: (to.x - from.x) / seconds,
    y: (to.y - from.y) / seconds + (gravity * seconds) / 2,
    z: (to.z - from.z) / seconds,
  };
  return { steps, velocity };
}

/**
 * Aims a thrown hero at the pad's target again, so that one who brushes a ledge on the way up still lands on it. Gives
 * false if a dash or a knockback has taken them off their course, which ends the throw.
 */
export function keepOnCourse(motion: Motion, pad: Pad, stepsLeft: number, rules: World['movement']): boolean {
  const { to } = pad;
  const { pushX, pushZ } = motion;
  if (!to || motion.dashSteps < stepsIn(rules.dashSeconds)) return false;
  const x = (to.x - motion.x) / (stepsLeft * STEP_SECONDS);
  const z = (to.z - motion.z) / (stepsLeft * STEP_SECONDS);

  // A wall only takes away from a velocity. So a hero who goes faster in some way than their course does was hit.
  const speed = lengthOf(pushX, pushZ);
  if (x * pushX + z * pushZ < speed * (speed - SAME_SPEED)) return false;

  const planned = flightBetween(pad, to, pad.height, rules.gravity).velocity;
  const fastest = Math.max(speed, lengthOf(planned.x, planned.z) + rules.runSpeed);
  const share = Math.min(1, fastest / lengthOf(x, z));
  setVelocity(motion, { x: x * share, z: z * share });
  return true;
}
