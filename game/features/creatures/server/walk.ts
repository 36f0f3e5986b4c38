import { STEP_SECONDS, type Vec3 } from '@tidewake/schema';
import { floorUnder, groundDistance, stepsIn, travel, yawToward, type Surroundings } from '@tidewake/sim';
import { navigationIfReady, walkOnFloor, withoutLoops } from '@tidewake/sim/navigation';
import type { Mind } from './mind.ts';

/** Each creature's is somewhere between these, so that a crowd does not plan all in one tick. */
const REPLAN_SECONDS = { least: 0.4, most: 0.8 };
/** When a gate starts or stops, each creature plans again within this many steps. */
const GATE_STEPS = 4;
/** Of its leash. A longer way to a hero counts as none. */
const LONGEST_WAY = 8;
/** Of a stride. One that gains less is stuck. */
const LEAST_PROGRESS = 0.05;

/** Moves a creature as a hero would move, except that it never leaves the floor. */
export function walk(creature: Mind, yaw: number, distance: number, around: Surroundings): void {
  const dx = Math.cos(yaw) * distance;
  const dz = -Math.sin(yaw) * distance;
  if (!creature.kind.keepsToTerrain) return walkOnFloor(creature, dx, dz, around);

  const map = withoutLoops(around.island);
  const { body, heightAt } = map;
  const { x, y, z } = creature;
  travel(creature, dx, dz, map === around.island ? around : { ...around, island: map });
  const floor = body.footing(creature.x, creature.y, creature.z, body.stepHeight);
  // One that a mover has lifted may walk off it.
  const wasLifted = () => body.footing(x, y, z) > map.still.body.footing(x, y, z);
  if (floor > heightAt(creature.x, creature.z) && !wasLifted()) Object.assign(creature, { x, y, z });
  else creature.y = floor;
}

/** Takes one step on the way to a goal. Says whether there is a way, and nothing blocks it. */
export function headFor(creature: Mind, goal: Vec3, speed: number, around: Surroundings): boolean {
  const { route } = creature;
  const isKnown = creature.kind.keepsToTerrain || plan(creature, goal, around);
  const stride = speed * STEP_SECONDS;
  let progress = 0;
  // It steps on each corner, since the way may be no wider than it is.
  for (let left = stride; left > 0;) {
    const next = route.corners[0] ?? (route.arrives ? goal : undefined);
    if (!next) break;
    const distance = groundDistance(creature, next);
    if (distance > 0) creature.yaw = yawToward(creature, next);
    walk(creature, creature.yaw, Math.min(left, distance), around);
    progress += distance - groundDistance(creature, next);
    if (distance > left || !route.corners.shift()) break;
    left -= distance;
  }
  route.stuckSteps = isKnown && progress < LEAST_PROGRESS * stride ? route.stuckSteps + 1 : 0;
  return route.arrives && route.stuckSteps === 0;
}

/** Renews the route when that is due. Gives false while the map's navigation is being baked: the route is then straight. */
function plan(creature: Mind, goal: Vec3, around: Surroundings): boolean {
  const { route, prey, home, kind } = creature;
  const navigation = navigationIfReady(around);
  if (!navigation) return false;
  if (route.gates !== navigation.gates) route.stepsLeft %= GATE_STEPS;
  if (route.stepsLeft-- > 0 && route.prey === prey) return true;

  const path = navigation.findPath(
    creature,
    { x: goal.x, y: floorUnder(withoutLoops(around.island), goal), z: goal.z },
    goal === prey ? LONGEST_WAY * kind.rules.leashRadius : Infinity,
  );
  // The first corner is where it stands, and the last where its goal was.
  route.corners = path?.corners.slice(1, path.arrives ? -1 : undefined) ?? [];
  route.arrives = path?.arrives ?? false;
  route.prey = prey;
  route.gates = navigation.gates;
  const { least, most } = REPLAN_SECONDS;
  route.stepsLeft = stepsIn(least + (most - least) * (Math.abs(home.x + creature.z) % 1));
  return true;
}
