import type { Arc, Vec2 } from '@tidewake/schema';
import { turnBetween, yawOf } from '../hero/facing.ts';

export const groundDistance = (a: Vec2, b: Vec2): number => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);

export const yawToward = (from: Vec2, to: Vec2): number => yawOf(to.x - from.x, to.z - from.z);

export const pointAhead = ({ x, z }: Vec2, yaw: number, distance: number): Vec2 => ({
  x: x + Math.cos(yaw) * distance,
  z: z - Math.sin(yaw) * distance,
});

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
