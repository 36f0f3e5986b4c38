import type { Vec2, Vec3 } from '@tidewake/schema';
import { canSee, groundDistance, turnBetween, yawToward, type GameMap } from '@tidewake/sim';
import type { Arc } from '../shared.ts';

/** Whether any of a round target lies in the wedge of a blow. */
export function arcTouches(arc: Arc, from: Vec2, yaw: number, target: Vec2, targetRadius: number): boolean {
  const distance = groundDistance(from, target);
  if (distance > arc.reach + targetRadius) return false;
  const pastEdge = Math.abs(turnBetween(yaw, yawToward(from, target))) - (arc.degrees * Math.PI) / 360;
  if (pastEdge <= 0) return true;
  const alongEdge = distance * Math.cos(pastEdge);
  const pastItsEnds = alongEdge - Math.min(arc.reach, Math.max(0, alongEdge));
  return Math.hypot(pastItsEnds, distance * Math.sin(pastEdge)) <= targetRadius;
}

/** More than a jump, with a slope besides, and less than the height of a bridge. */
const REACH_UP_UNITS = 2.2;

/** Above each one's feet. */
const SIGHT_HEIGHT = { attacker: 0.9, target: 0.5 };

/** As `arcTouches`, for a hero's swing, which passes through no wall or floor. */
export function swingTouches(
  map: GameMap,
  arc: Arc,
  from: Vec3,
  yaw: number,
  target: Vec3,
  targetRadius: number,
): boolean {
  return (
    Math.abs(from.y - target.y) < REACH_UP_UNITS &&
    arcTouches(arc, from, yaw, target, targetRadius) &&
    canSee(map, from, SIGHT_HEIGHT.attacker, target, SIGHT_HEIGHT.target)
  );
}
