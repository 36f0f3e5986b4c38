import { NO_MOVER, STEP_SECONDS, type Vec3 } from '@tidewake/schema';
import type { Surroundings } from '../hero/footing.ts';
import type { GameMap } from '../map/game-map.ts';
import { pushOutOfMovers } from '../hero/movers/escape.ts';
import { moversAround } from '../hero/movers/nearby.ts';
import { isBoxNear } from '../movers/pose.ts';
import { SIDEWAYS, copyPoint } from '../hero/movers/shove.ts';
import { groundDistance } from '../plane.ts';
import { withoutLoops } from './drives.ts';
import { walkOnFloor } from './walking.ts';

/** In u/s: how fast a walker drops when their floor has gone, and the fastest that a loop pushes one. */
const SPEEDS = { fall: 12, push: 15 };
/** Of a hero's radius. A walker who has just been pushed out of a mover's way still counts as near. */
const NEAR_RADII = 3;
/** Of a hero's radius: how far a walker looks for firm floor when a mover comes up under them. */
const STEPS_OFF = [0.5, 1, 2, 3, 4];

/** Whether any mover ever comes beside, over or under a place. If none does, `yieldToMovers` does nothing there. */
export function isAmongMovers(map: GameMap, at: Vec3): boolean {
  const reach = NEAR_RADII * map.body.rules.radius;
  for (const { range } of moversAround(map, at))
    if (isBoxNear(range, at.x, at.z, reach, -Infinity, Infinity)) return true;
  return false;
}

/**
 * Lets movers act on a walker. Call it once a tick, after `walkOnFloor`. A mover with a switch pushes them to its
 * nearer side, lifts them, or drops them, as far as `body.bottom`. One on a loop only pushes them along their floor,
 * and passes through one who has nowhere to go.
 */
export function yieldToMovers(feet: Vec3, around: Surroundings): void {
  const { island: map } = around;
  if (!isAmongMovers(map, feet)) return;
  const walked = withoutLoops(map);
  const { y } = feet;
  if (pushOutOfMovers(walked, feet) && feet.y > y) stepOff(feet, around);
  if (walked !== map) yieldToLoops(feet, around);
  const floor = walked.body.footing(feet.x, feet.y, feet.z);
  feet.y = Math.max(
    walked === map ? floor : overLowLoops(map, feet, floor),
    feet.y - SPEEDS.fall * STEP_SECONDS,
  );
}

/** A gate that rises out of the floor would leave a walker stranded on its top. */
function stepOff(feet: Vec3, around: Surroundings): void {
  const { body, still } = withoutLoops(around.island);
  if (feet.y - still.body.footing(feet.x, feet.y, feet.z) > body.height / 2) return;
  for (const radii of STEPS_OFF) {
    for (const way of SIDEWAYS) {
      const aside = { x: feet.x, y: feet.y, z: feet.z };
      walkOnFloor(aside, way.x * radii * body.rules.radius, way.z * radii * body.rules.radius, around);
      body.footing(aside.x, aside.y, aside.z);
      if (body.floorMover === NO_MOVER) return void copyPoint(aside, feet);
    }
  }
}

function yieldToLoops(feet: Vec3, around: Surroundings): void {
  const clear = { x: feet.x, y: feet.y, z: feet.z };
  pushOutOfMovers(around.island, clear);
  const distance = groundDistance(feet, clear);
  if (distance === 0) return;
  const share = Math.min(1, (SPEEDS.push * STEP_SECONDS) / distance);
  walkOnFloor(feet, share * (clear.x - feet.x), share * (clear.z - feet.z), around);
}

/** A loop that is never more than a step above the floor, such as a turntable, is stood on. */
function overLowLoops({ body, movers }: GameMap, { x, z }: Vec3, floor: number): number {
  const top = body.footing(x, floor, z, 0);
  const highest = movers[body.floorMover]?.range.max.y ?? Infinity;
  return highest - floor <= body.stepHeight ? Math.max(top, floor) : floor;
}
