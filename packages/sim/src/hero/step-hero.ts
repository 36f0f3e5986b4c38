import { NO_MOVER, STEP_SECONDS, type Motion } from '@tidewake/schema';
import { buttonsOf, type HeroInput, type MovementRules, type StepInput } from '@tidewake/schema/internal';
import { SKIN } from '../collision/hero-collider.ts';
import { meetMovers, placeAt } from './movers/meet-movers.ts';
import { updateCarrier } from './movers/riding.ts';
import { releaseView, stepViewOf, type StepView } from './movers/step-view.ts';
import { lengthOf, yawOf } from '../plane.ts';
import { facing, pitching } from './facing.ts';
import { treadingHeight, wadingAt, type Surroundings } from './footing.ts';
import { fallTo, isOnCliff, riseTo } from './rise-and-fall.ts';
import { stepsIn } from './steps.ts';
import { travel } from './travel.ts';
import { brake, drift } from './velocity.ts';
import { scratchPoint } from '../scratch-point.ts';

export const NO_INPUT: Readonly<StepInput> = {
  moveX: 0,
  moveZ: 0,
  aimX: 0,
  aimZ: 0,
  aimPitch: 0,
  jump: false,
  dash: false,
};

/** Ground that falls away more steeply than this, and by more than a step, is a ledge, and the hero leaves it. */
const STEEPEST_DESCENT = 1.5;
/** Enough for feet to stay on water that is falling. */
const SETTLE_UNITS = 0.05;

const feet = scratchPoint();

/** An input that was made before the player's screen had gone through the hero's last door does nothing. */
export const inputFor = (motion: Motion, input: HeroInput): StepInput =>
  input.crossings === motion.crossings ? input : NO_INPUT;

/** Whether the player is holding nothing, though they may be aiming. */
export const isReleased = (input: StepInput, buttons: readonly string[]): boolean =>
  input.moveX === 0 && input.moveZ === 0 && !buttons.some((button) => buttonsOf(input)[button]);

/**
 * One step of one hero. The server runs it to decide, and the owner's client runs it to predict.
 * Says whether it took them up or down stairs, which the picture should smooth.
 * It takes `motion` from the tick before `around.tick` to that tick.
 */
export function stepHero(motion: Motion, wanted: StepInput, around: Surroundings): boolean {
  if (around.island.movers.length === 0) return step(motion, wanted, around);
  const view = stepViewOf(around);
  const isOnStairs = step(motion, wanted, around, view);
  releaseView(view);
  return isOnStairs;
}

function step(motion: Motion, wanted: StepInput, around: Surroundings, view?: StepView): boolean {
  if (view) meetMovers(motion, view);
  if (motion.crushed) return false;

  const given = motion.alive ? wanted : NO_INPUT;
  const input = around.featureStep?.admit(motion, given, view ?? around) ?? given;
  const isOnStairs = move(motion, input, view ?? around);
  if (view) updateCarrier(motion, view);
  else motion.mover = NO_MOVER;
  around.featureStep?.run(motion, input, view ?? around, 'afterStep');
  return isOnStairs;
}

/** The hero's own part of a step, among movers that stand where they are. */
function move(motion: Motion, input: StepInput, around: Surroundings): boolean {
  const rules = around.world.movement;
  motion.yaw = Math.fround(facing(motion.yaw, input.aimX, input.aimZ, input.moveX, input.moveZ));
  motion.aimPitch = pitching(motion.aimPitch, input);
  const speedFactor = around.featureStep?.run(motion, input, around, 'step') ?? 1;
  stepDash(motion, input, rules);

  feet.x = motion.x;
  feet.y = motion.y;
  feet.z = motion.z;
  if (isDashing(motion, rules)) dash(motion, around);
  else run(input, speedFactor * motion.runFactor, around);
  drift(motion, feet, around);

  const travelled = Math.abs(feet.x - motion.x) + Math.abs(feet.z - motion.z);
  const wasGrounded = motion.grounded;
  stepJump(motion, input, rules);
  if (!(motion.grounded && walk(travelled, around))) fly(motion, around);
  if (motion.grounded) {
    motion.coyoteSteps = stepsIn(rules.jumpGraceSeconds);
    brake(motion, !wasGrounded);
  }

  const climb = Math.abs(feet.y - motion.y);
  placeAt(motion, feet);
  return wasGrounded && motion.grounded && climb > travelled * around.island.body.floorSlope + SETTLE_UNITS;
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
  if (!input.dash || rules.dashSpeed === 0 || motion.dashSteps < readyAt) return;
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

function stepJump(
  motion: Motion,
  input: StepInput,
  { gravity, jumpHeight, jumpGraceSeconds }: MovementRules,
): void {
  const isPressed = input.jump && jumpHeight > 0;
  if ((isPressed || motion.jumpSteps > 0) && (motion.grounded || motion.coyoteSteps > 0) && motion.alive) {
    motion.riseSpeed = Math.fround(Math.sqrt(2 * gravity * jumpHeight));
    motion.grounded = false;
    motion.jumpSteps = motion.coyoteSteps = 0;
    return;
  }
  motion.jumpSteps = isPressed ? stepsIn(jumpGraceSeconds) : Math.max(0, motion.jumpSteps - 1);
  if (!motion.grounded) motion.coyoteSteps = Math.max(0, motion.coyoteSteps - 1);
}

/** Keeps the feet on the floor, down slopes and steps. Gives false if it has fallen away. */
function walk(travelled: number, around: Surroundings): boolean {
  const { island: map } = around;
  const reach = Math.max(map.body.stepHeight, travelled * STEEPEST_DESCENT + SETTLE_UNITS);
  const floor = Math.max(map.body.footing(feet.x, feet.y, feet.z, reach), treadingHeight(around));
  if (feet.y - floor > reach || isOnCliff(map, feet.x, floor, feet.z)) return false;
  if (floor > feet.y + SKIN) riseTo(feet, floor, around);
  else if (floor < feet.y - SKIN) fallTo(feet, floor, around);
  else feet.y = floor;
  return true;
}

function fly(motion: Motion, around: Surroundings): void {
  const { gravity } = around.world.movement;
  // Taken from where the step began, so that a jump carries on up a slope that rises as fast as it does.
  const y = motion.y + (motion.riseSpeed - (gravity * STEP_SECONDS) / 2) * STEP_SECONDS;
  const afloat = treadingHeight(around);
  const target = Math.max(y, afloat);
  let riseSpeed = motion.riseSpeed - gravity * STEP_SECONDS;
  let isHeld = y <= afloat;
  if (target < feet.y) isHeld = !fallTo(feet, target, around) || isHeld;
  else if (!riseTo(feet, target, around)) riseSpeed = Math.min(0, riseSpeed);

  motion.grounded = isHeld && riseSpeed <= 0;
  motion.riseSpeed = motion.grounded ? 0 : Math.fround(riseSpeed);
}
