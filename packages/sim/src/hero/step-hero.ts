import { STEP_SECONDS, type Motion, type MovementRules, type StepInput, type Vec3 } from '@tidewake/schema';
import { lengthOf, yawOf } from '../plane.ts';
import { facing } from './facing.ts';
import { footingAt, wadingAt, type Surroundings } from './footing.ts';
import { stepsIn } from './steps.ts';
import { travel } from './travel.ts';

export const NO_INPUT: Readonly<StepInput> = {
  moveX: 0,
  moveZ: 0,
  aimX: 0,
  aimZ: 0,
  jump: false,
  dash: false,
};

/** Ground that falls away more steeply than this is a ledge, and the hero leaves it. */
const STEEPEST_DESCENT = 1.5;
/** Enough for feet to stay on water that is falling. */
const SETTLE_UNITS = 0.05;

const feet: Vec3 = { x: 0, y: 0, z: 0 };

/** One step of one hero. The server runs it to decide, and the owner's client runs it to predict. */
export function stepHero(motion: Motion, wanted: StepInput, around: Surroundings): void {
  const rules = around.world.movement;
  const input = motion.alive ? wanted : NO_INPUT;

  motion.yaw = Math.fround(facing(motion.yaw, input.aimX, input.aimZ, input.moveX, input.moveZ));
  const speedFactor = around.featureStep?.(motion, input, around) ?? 1;
  stepDash(motion, input, rules);

  feet.x = motion.x;
  feet.y = motion.y;
  feet.z = motion.z;
  if (isDashing(motion, rules)) dash(motion, around);
  else run(input, speedFactor, around);

  const travelled = Math.abs(feet.x - motion.x) + Math.abs(feet.z - motion.z);
  motion.x = Math.fround(feet.x);
  motion.z = Math.fround(feet.z);
  stepHeight(motion, input, travelled, around);
}

export const isDashing = (motion: Motion, rules: MovementRules): boolean =>
  motion.dashSteps < stepsIn(rules.dashSeconds);

export function endDash(motion: Motion, rules: MovementRules): void {
  motion.dashSteps = Math.max(motion.dashSteps, stepsIn(rules.dashSeconds));
}

function stepDash(motion: Motion, input: StepInput, rules: MovementRules): void {
  const readyAt = stepsIn(Math.max(rules.dashCooldownSeconds, rules.dashSeconds));
  if (motion.dashSteps < readyAt) motion.dashSteps++;
  if (!motion.alive) endDash(motion, rules);
  if (!input.dash || motion.dashSteps < readyAt) return;
  const moving = input.moveX !== 0 || input.moveZ !== 0;
  motion.dashSteps = 0;
  motion.dashYaw = moving ? Math.fround(yawOf(input.moveX, input.moveZ)) : motion.yaw;
}

function dash({ dashSteps, dashYaw }: Motion, around: Surroundings): void {
  const { dashSpeed, dashSeconds } = around.world.movement;
  const distance = dashSpeed * Math.min(STEP_SECONDS, dashSeconds - dashSteps * STEP_SECONDS);
  travel(feet, Math.cos(dashYaw) * distance, -Math.sin(dashYaw) * distance, around);
}

function run({ moveX, moveZ }: StepInput, speedFactor: number, around: Surroundings): void {
  const { movement } = around.world;
  const speed = movement.runSpeed * speedFactor * (1 - wadingAt(around, feet) * (1 - movement.wadeSpeedFrac));
  const reach = (speed * STEP_SECONDS) / Math.max(1, lengthOf(moveX, moveZ));
  travel(feet, moveX * reach, moveZ * reach, around);
}

function stepHeight(motion: Motion, input: StepInput, travelled: number, around: Surroundings): void {
  const { gravity, jumpHeight } = around.world.movement;
  const footing = footingAt(around, motion.x, motion.z);
  const jumps = motion.grounded && input.jump;
  const walks =
    motion.grounded && !jumps && motion.y - footing <= travelled * STEEPEST_DESCENT + SETTLE_UNITS;

  const riseSpeed = jumps ? Math.sqrt(2 * gravity * jumpHeight) : motion.riseSpeed;
  const y = motion.y + (riseSpeed - (gravity * STEP_SECONDS) / 2) * STEP_SECONDS;
  const nextRiseSpeed = riseSpeed - gravity * STEP_SECONDS;
  // A jump carries on up a slope that rises as fast as it does.
  motion.grounded = walks || (y <= footing && nextRiseSpeed <= 0);
  motion.y = Math.fround(motion.grounded ? footing : Math.max(y, footing));
  motion.riseSpeed = motion.grounded ? 0 : Math.fround(nextRiseSpeed);
}
