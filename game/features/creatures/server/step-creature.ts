import { STEP_SECONDS } from '@tidewake/schema';
import { clearShare, groundDistance, stepsIn, yawToward, type Surroundings } from '@tidewake/sim';
import { yieldToMovers } from '@tidewake/sim/navigation';
import { carriesTo } from '../../combat/shared/flight.ts';
import { isGoing } from '../shared.ts';
import { spacingOf } from './crowd.ts';
import { canChase, dismiss, enterMode, isLevelWith, lineOfFire, sees, type Mind, type Prey } from './mind.ts';
import { headFor, walk } from './walk.ts';

const SHOVE_SPEED = 7;
/** Of its reach or range, so that a hero who stands still is well inside the attack. */
const WIND_UP_FRAC = 0.9;
const KEPT_SHARE_OF_RANGE = 0.4;
/** Of its run, for going home and for backing away. */
const WALK_SPEED_FRAC = 0.5;
const HOME_RADIUS = 0.5;
/** One that shoots stands for only this much of its cooldown. */
const RECOIL_SECONDS = 0.4;
const GIVE_UP_SECONDS = 2.5;
const SULK_SECONDS = 6;
/** One that has got no nearer to its home for this long makes its home where it is. */
const SETTLE_SECONDS = 1;
/** A push is turned by this many radians, so that a queue behind one another opens out. */
const FAN_OUT = 0.3;

const isAtHome = (creature: Mind): boolean =>
  groundDistance(creature, creature.home) <= HOME_RADIUS && Math.abs(creature.y - creature.home.y) < 1;

/** Whether a step would do nothing. */
export const isIdle = (creature: Mind): boolean =>
  creature.mode === 'roaming' &&
  !creature.prey &&
  !creature.kind.step &&
  creature.cooldownSteps === 0 &&
  creature.baffledSteps >= 0 &&
  creature.shove.distance === 0 &&
  isAtHome(creature);

type Outcome = 'attack' | 'gone' | undefined;

/** One step of one creature, which keeps its distance from `others`. Says when its attack lands, and when it has gone. */
export function stepCreature(creature: Mind, others: Iterable<Mind>, around: Surroundings): Outcome {
  const outcome = act(creature, others, around);
  yieldToMovers(creature, around);
  // A bridge has gone from under it.
  if (creature.y <= around.island.body.bottom) dismiss(creature);
  return outcome;
}

function act(creature: Mind, others: Iterable<Mind>, around: Surroundings): Outcome {
  if (creature.kind.step?.(creature, around) && !isGoing(creature.mode)) return undefined;
  if (creature.cooldownSteps > 0) creature.cooldownSteps--;
  if (creature.baffledSteps < 0) creature.baffledSteps++;

  const shoved = Math.min(creature.shove.distance, SHOVE_SPEED * STEP_SECONDS);
  creature.shove.distance -= shoved;
  if (shoved > 0) walk(creature, creature.shove.yaw, shoved, around);

  if (creature.mode === 'roaming') {
    if (shoved === 0) roam(creature, others, around);
    return undefined;
  }
  if (--creature.stepsLeft > 0) return undefined;
  if (isGoing(creature.mode)) return 'gone';
  if (creature.mode !== 'windingUp') return void (creature.mode = 'roaming');

  const { cooldownSeconds, projectile } = creature.kind.rules.attack;
  creature.cooldownSteps = stepsIn(cooldownSeconds);
  enterMode(creature, 'recovering', projectile ? Math.min(RECOIL_SECONDS, cooldownSeconds) : cooldownSeconds);
  return 'attack';
}

function roam(creature: Mind, others: Iterable<Mind>, around: Surroundings): void {
  if (creature.prey && !canChase(creature, creature.prey)) creature.prey = undefined;
  const { prey } = creature;
  if (!prey) return goHome(creature, around);

  const {
    attack,
    runSpeed,
    keepDistance = KEPT_SHARE_OF_RANGE * (attack.projectile?.range ?? 0),
  } = creature.kind.rules;
  if (canAttack(creature, prey, around)) {
    creature.baffledSteps = 0;
    // The yaw holds from here to the blow, which is what lets a hero step out of it.
    creature.yaw = yawToward(creature, prey);
    if (creature.cooldownSteps === 0) return enterMode(creature, 'windingUp', attack.windUpSeconds);
    if (groundDistance(creature, prey) < keepDistance)
      walk(creature, creature.yaw + Math.PI, WALK_SPEED_FRAC * runSpeed * STEP_SECONDS, around);
  } else if (headFor(creature, prey, runSpeed, around)) {
    // One that its group jostles along a wall gets a step further now and then, which must not start its patience afresh.
    creature.baffledSteps = Math.max(0, creature.baffledSteps - 1);
  } else if (++creature.baffledSteps > stepsIn(GIVE_UP_SECONDS)) {
    creature.prey = undefined;
    creature.baffledSteps = -stepsIn(SULK_SECONDS);
    creature.route.stuckSteps = 0;
  }
  spreadOut(creature, others, around);
}

function canAttack(creature: Mind, prey: Prey, around: Surroundings): boolean {
  const map = around.island;
  const { reach, projectile } = creature.kind.rules.attack;
  if (groundDistance(creature, prey) > WIND_UP_FRAC * (projectile?.range ?? reach)) return false;
  if (!projectile) return isLevelWith(creature, prey, map) && sees(creature, prey, map);
  // A shot that arcs or climbs covers less ground than its range.
  const { from, to } = lineOfFire(creature, prey, around);
  return carriesTo(from, to, projectile) && clearShare(map, from, to) === 1;
}

/** The pushes of all its neighbours are added up, so that a crowd costs one move and not one for each pair. */
function spreadOut(creature: Mind, others: Iterable<Mind>, around: Surroundings): void {
  const { runSpeed } = creature.kind.rules;
  const spacing = spacingOf(creature);
  const push = { x: 0, z: 0 };
  for (const other of others) {
    const x = creature.x - other.x;
    const z = creature.z - other.z;
    if (
      x * x + z * z >= spacing * spacing ||
      other === creature ||
      other.map !== creature.map ||
      Math.abs(other.y - creature.y) > spacing
    )
      continue;
    const distance = Math.sqrt(x * x + z * z);
    // Two on one spot part sideways, and whichever moves first has then left it.
    push.x += (spacing - distance) * (distance ? x / distance : Math.sin(creature.yaw));
    push.z += (spacing - distance) * (distance ? z / distance : Math.cos(creature.yaw));
  }
  const distance = Math.min(Math.hypot(push.x, push.z), 1.5 * runSpeed * STEP_SECONDS);
  if (distance > 0) walk(creature, yawToward({ x: 0, z: 0 }, push) + FAN_OUT, distance, around);
}

function goHome(creature: Mind, around: Surroundings): void {
  if (isAtHome(creature)) return;
  headFor(creature, creature.home, creature.kind.rules.runSpeed * WALK_SPEED_FRAC, around);
  if (creature.route.stuckSteps > stepsIn(SETTLE_SECONDS))
    creature.home = { x: creature.x, y: creature.y, z: creature.z };
}
