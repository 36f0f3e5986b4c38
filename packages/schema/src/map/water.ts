import { z } from 'zod';

/** The water of a map that has some. It rests at `lowLevel` unless a feature moves it. */
export const water = z.object({
  lowLevel: z.number(),
  highLevel: z.number(),
  /** In water deeper than this, a hero treads water. */
  wadeDepth: z.number(),
});
/**
 * A map's water, as heights in units. It rests at `lowLevel` unless a feature moves it, and ground above `highLevel`
 * counts as dry. A hero treads water that is deeper than `wadeDepth`.
 */
export type Water = z.infer<typeof water>;

/** The water level of a dry map, below everything. */
export const NO_WATER = -Infinity;

/** How the water moves on the room's clock. It eases from each keyframe to the next. */
export const waterCourse = z.object({
  /** In order of time, from 0. */
  keyframes: z.array(z.object({ seconds: z.number(), level: z.number() })).min(1),
  /** Whether it starts again at the last keyframe, or stays there. */
  repeats: z.boolean().optional(),
});
/** How the water moves: keyframes in seconds of the room's clock, from 0. The level eases from each to the next. */
export type WaterCourse = z.infer<typeof waterCourse>;

/** The water's height at a time on the room's clock, in seconds. */
export function waterLevelAt({ keyframes, repeats }: WaterCourse, roomSeconds: number): number {
  const last = keyframes.at(-1)!;
  const seconds = Math.max(0, roomSeconds) % (repeats && last.seconds > 0 ? last.seconds : Infinity);
  const next = keyframes.findIndex((keyframe) => keyframe.seconds > seconds);
  if (next <= 0) return (keyframes[next] ?? last).level;
  const [from, to] = [keyframes[next - 1]!, keyframes[next]!];
  const t = (seconds - from.seconds) / (to.seconds - from.seconds);
  return from.level + (to.level - from.level) * t * t * (3 - 2 * t);
}
