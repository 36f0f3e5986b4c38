import { STEP_SECONDS, type Vec3 } from '@tidewake/schema';
import {
  floorUnder,
  groundDistance,
  isOnCliff,
  stepsIn,
  travel,
  yawToward,
  type Surroundings,
} from '@tidewake/sim';
import { navigationOf } from '@tidewake/sim/navigation';
import type { Mind } from './mind.ts';

const REPLAN_SECONDS = 0.6;
/** Of a step: the drop that still counts as stairs. */
const LONGEST_DROP = 1.5;

/** Moves a creature as a hero would move, except that it never leaves the floor. */
export function walk(creature: Mind, yaw: number, distance: number, around: Surroundings): void {
  const { island } = around;
  const { x, y, z } = creature;
  travel(creature, Math.cos(yaw) * distance, -Math.sin(yaw) * distance, around);
  const drop = LONGEST_DROP * island.body.stepHeight;
  const floor = island.body.footing(creature.x, creature.y, creature.z, drop);
  const isOffLimits = creature.kind.keepsToTerrain
    ? floor > island.heightAt(creature.x, creature.z)
    : y - floor > drop || isOnCliff(island, creature.x, floor, creature.z);
  if (isOffLimits) Object.assign(creature, { x, y, z });
  else creature.y = floor;
}

/** Takes one step on the way to a goal. Says whether there is a way. */
export function headFor(creature: Mind, goal: Vec3, speed: number, around: Surroundings): boolean {
  const { route } = creature;
  const stride = speed * STEP_SECONDS;
  if (!creature.kind.keepsToTerrain && route.stepsLeft-- <= 0) {
    const path = navigationOf(around).findPath(creature, {
      x: goal.x,
      y: floorUnder(around.island, goal),
      z: goal.z,
    });
    // The first corner is where it stands, and the last where its goal was.
    route.corners = path?.corners.slice(1, path.arrives ? -1 : undefined) ?? [];
    route.arrives = path?.arrives ?? false;
    route.stepsLeft = stepsIn(REPLAN_SECONDS);
  }
  while (route.corners[0] && groundDistance(creature, route.corners[0]) <= stride) route.corners.shift();
  const next = route.corners[0] ?? (route.arrives ? goal : undefined);
  if (next) {
    creature.yaw = yawToward(creature, next);
    walk(creature, creature.yaw, stride, around);
  }
  return route.arrives;
}
