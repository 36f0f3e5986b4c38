// Which mover a hero is on, and where it takes them.
import { NO_MOVER, TICK_HZ, type Motion, type Vec3 } from '@tidewake/schema';
import { SKIN } from '../../collision/hero-collider.ts';
import { isOnCliff } from '../rise-and-fall.ts';
import { setVelocity } from '../velocity.ts';
import type { GameMap } from '../../map/game-map.ts';
import { groundDistance, lengthOf, turnBetween } from '../../plane.ts';
import { among } from './escape.ts';
import type { Mover } from '../../movers/mover.ts';
import { isNearMover, moversAround } from './nearby.ts';
import { createPose, toLocal, toWorld, turnOfPoses } from '../../movers/pose.ts';
import { copyPoint, longestApproach, shoved } from './shove.ts';
import type { StepView } from './step-view.ts';
import { scratchPoint } from '../../scratch-point.ts';

/** A mover that leaps farther leaves its riders behind, as a platform does that vanishes or goes back to its start. */
const LONGEST_HOP_UNITS = 4;

const before = createPose();
const point = scratchPoint();

/** Undefined too if the hero is nowhere near it, as when a feature has moved them, or the map has been edited. */
export function carrierOf(motion: Motion, map: GameMap): Mover | undefined {
  const mover = motion.mover < 0 ? undefined : map.movers[motion.mover];
  return mover && moversAround(map, motion).includes(mover) ? mover : undefined;
}

/** Where a point that was fixed to a mover at `fromTick` is now. The next call reuses the result. */
function carried(mover: Mover, at: Vec3, fromTick: number, view: StepView): Vec3 {
  toLocal(mover.poseAt(fromTick, view.switches, before), at, point);
  return toWorld(mover.posedAt(view).pose, point, point);
}

/** Takes feet a little way with a mover. Gives false if there is no room there: walls and cliffs hold a rider back. */
export function carry(mover: Mover, feet: Vec3, fromTick: number, view: StepView): boolean {
  const { x, y, z } = carried(mover, feet, fromTick, view);
  const end = shoved(view.island.body, feet, x, y, z);
  if (!end || (end.y > y && isOnCliff(view.island, end.x, end.y, end.z))) return false;
  copyPoint(end, feet);
  return true;
}

/** Takes feet along with a mover's leap, as far as walls allow. Gives false if the leap is too long to follow. */
export function hop(mover: Mover, feet: Vec3, fromTick: number, view: StepView): boolean {
  const { island: map, tick, switches } = view;
  const to = carried(mover, feet, fromTick, view);
  const distance = lengthOf(groundDistance(feet, to), to.y - feet.y);
  if (distance > LONGEST_HOP_UNITS) return false;
  const strides = Math.ceil(distance / longestApproach(map.body));
  const [dx, dy, dz] = [(to.x - feet.x) / strides, (to.y - feet.y) / strides, (to.z - feet.z) / strides];
  const stays = (other: Mover) => !other.leaps(fromTick, tick, switches);
  among(map, stays, () => {
    for (let stride = 0; stride < strides; stride++) {
      copyPoint(shoved(map.body, feet, feet.x + dx, feet.y + dy, feet.z + dz) ?? feet, feet);
    }
  });
  return true;
}

export function turnRider(motion: Motion, mover: Mover, fromTick: number, view: StepView): void {
  const turn = turnOfPoses(mover.poseAt(fromTick, view.switches, before), mover.posedAt(view).pose);
  if (turn !== 0) motion.yaw = Math.fround(turnBetween(0, motion.yaw + turn));
}

/** A hero boards the mover that they stand on, and stays with it through a jump for as long as they are over it. */
export function updateCarrier(motion: Motion, view: StepView): void {
  const { island: map } = view;
  const { body } = map;
  if (motion.mover === NO_MOVER && !(motion.grounded && isNearMover(map, motion))) return;
  const { x, y, z, grounded } = motion;
  const floor = body.footing(x, y, z, grounded ? body.stepHeight : Infinity);
  if (grounded) motion.mover = y - floor <= 2 * SKIN ? body.floorMover : NO_MOVER;
  else if (body.floorMover !== motion.mover) leave(motion, view);
}

/** Its velocity becomes the hero's own, so that their flight has no kink. */
function leave(motion: Motion, view: StepView): void {
  const mover = carrierOf(motion, view.island);
  const { tick, switches } = view;
  motion.mover = NO_MOVER;
  if (!mover || mover.travel(tick - 1, tick, switches) === 0 || mover.leaps(tick - 1, tick, switches)) return;
  const { x, y, z } = carried(mover, motion, tick - 1, view);
  const { coyoteSteps } = motion;
  setVelocity(motion, {
    x: motion.pushX + (x - motion.x) * TICK_HZ,
    y: motion.riseSpeed + (y - motion.y) * TICK_HZ,
    z: motion.pushZ + (z - motion.z) * TICK_HZ,
  });
  motion.coyoteSteps = coyoteSteps;
}
