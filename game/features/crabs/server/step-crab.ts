import { STEP_SECONDS } from '@tidewake/schema';
import { floorUnder, groundDistance, travel, yawToward, type Surroundings } from '@tidewake/sim';
import { crabs } from '../shared.ts';
import { burrowCrab, canChase, enterCrabMode, isCrabLeaving, type CrabMind } from '../shared/crab.ts';

const SHOVE_SPEED = 7;
/** Of its reach, so that a hero who stands still is well inside the pinch. */
const WIND_UP_FRAC = 0.9;
const HOMEWARD_SPEED_FRAC = 0.5;
const LAIR_RADIUS = 0.5;

/** One step of one crab. Says when its claws close, and when it has left the island. */
export function stepCrab(
  crab: CrabMind,
  others: Iterable<CrabMind>,
  around: Surroundings,
): 'pinch' | 'gone' | undefined {
  const rules = crabs.configOf(around.world);
  if (around.waterLevel - crab.y > rules.burrowDepth) burrowCrab(crab);

  const shoved = Math.min(crab.shove.distance, SHOVE_SPEED * STEP_SECONDS);
  crab.shove.distance -= shoved;
  if (shoved > 0) walk(crab, crab.shove.yaw, shoved, around);

  if (crab.mode === 'roaming') {
    if (shoved === 0) roam(crab, others, around);
    return undefined;
  }
  if (--crab.stepsLeft > 0) return undefined;
  if (isCrabLeaving(crab.mode)) return 'gone';
  if (crab.mode === 'windingUp') {
    enterCrabMode(crab, 'pinching', rules.recoverSeconds);
    return 'pinch';
  }
  crab.mode = 'roaming';
  return undefined;
}

function roam(crab: CrabMind, others: Iterable<CrabMind>, around: Surroundings): void {
  const rules = crabs.configOf(around.world);
  if (crab.prey && !canChase(crab, crab.prey, rules)) crab.prey = undefined;
  if (!crab.prey) return goHome(crab, around);

  // The yaw holds from here to the pinch, which is what lets a hero step out of it.
  crab.yaw = yawToward(crab, crab.prey);
  if (groundDistance(crab, crab.prey) <= rules.pinch.reach * WIND_UP_FRAC) {
    return enterCrabMode(crab, 'windingUp', rules.windUpSeconds);
  }
  const stride = rules.runSpeed * STEP_SECONDS;
  walk(crab, crab.yaw, stride, around);
  for (const other of others) {
    const overlap = 2.4 * rules.radius - groundDistance(crab, other);
    if (other !== crab && overlap > 0) walk(crab, yawToward(other, crab), Math.min(overlap, stride), around);
  }
}

function goHome(crab: CrabMind, around: Surroundings): void {
  const distance = groundDistance(crab, crab.lair);
  if (distance <= LAIR_RADIUS) return;
  const stride = crabs.configOf(around.world).runSpeed * HOMEWARD_SPEED_FRAC * STEP_SECONDS;
  crab.yaw = yawToward(crab, crab.lair);
  walk(crab, crab.yaw, stride, around);
  const blocked = distance - groundDistance(crab, crab.lair) < stride / 10;
  if (blocked) crab.lair = { x: crab.x, z: crab.z };
}

/** A crab climbs nothing, so a deck or a rock is a refuge. */
function walk(crab: CrabMind, yaw: number, distance: number, around: Surroundings): void {
  const { x, z } = crab;
  travel(crab, Math.cos(yaw) * distance, -Math.sin(yaw) * distance, around);
  if (floorUnder(around.island, crab) > around.island.heightAt(crab.x, crab.z)) Object.assign(crab, { x, z });
  crab.y = around.island.heightAt(crab.x, crab.z);
}
