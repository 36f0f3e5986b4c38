import type { Vec3 } from '@tidewake/schema';
import type { Surroundings } from '../hero/footing.ts';
import { groundDistance } from '../plane.ts';
import type { Floors, Waypoint } from './floors.ts';
import { isOverFloor } from './walking.ts';

/** The longest line beside a wall that is tried on foot, to save a turn. */
const SHORT_CUT_CELLS = 4;

type Corner = Waypoint | Vec3;

/** Leaves out each point of a way that a straight line can pass by. */
export function straighten(points: readonly Corner[], floors: Floors): Vec3[] {
  const { cellUnits, deepest, doors } = floors.grid;
  const feetAt = (point: Corner) => ('square' in point ? floors.feetAt(point) : point);
  const isOpen = (from: Corner, to: Corner) =>
    'square' in from && 'square' in to && floors.isOpenBetween(from, to);
  const isSafe = (feet: Vec3, lostUnits: number, around: Surroundings) =>
    lostUnits < cellUnits / 100 &&
    feet.y > deepest &&
    isOverFloor(feet, around) &&
    doors.every((door) => groundDistance(door, feet) > door.radius + cellUnits / 2);
  const isStraight = (from: Corner, to: Corner) =>
    isOpen(from, to) ||
    (groundDistance(from, to) <= SHORT_CUT_CELLS * cellUnits &&
      floors.canWalk(feetAt(from), feetAt(to), { strideRadii: 0.3, isAllowed: isSafe }));

  // A way enters and leaves a single cell at the same point.
  const turns = points.filter(
    (point, index) =>
      !points[index - 1] || !points[index + 1] || groundDistance(points[index - 1]!, point) > 0,
  );
  const kept = [turns[0]!];
  for (let index = 1; index < turns.length; index++) {
    const [point, next] = [turns[index]!, turns[index + 1]];
    if (next && isStraight(kept.at(-1)!, next)) continue;
    // The turn before may not be needed for this one.
    while (kept.length > 1 && isOpen(kept.at(-2)!, point)) kept.pop();
    kept.push(point);
  }
  return kept.map(feetAt);
}
