import type { Connection } from '@tidewake/netcode';
import { waterLevelAt, type WaterCourse } from '@tidewake/schema';
import { tide, type TideMode, type TideRules } from '../shared.ts';

export type TidePhase = 'low' | 'rising' | 'high' | 'falling';

export interface Tide {
  level: number;
  phase: TidePhase;
  /** Until the next phase. */
  secondsLeft: number;
  /** A dev command is holding the water still. */
  held: boolean;
}

const PHASES = [
  { phase: 'low', endsAt: 'lowLevel' },
  { phase: 'rising', endsAt: 'highLevel' },
  { phase: 'high', endsAt: 'highLevel' },
  { phase: 'falling', endsAt: 'lowLevel' },
] as const;

/** The tide as keyframes on the room's clock, which starts at low water. */
export function tideCourse(rules: TideRules, mode: TideMode = 'auto'): WaterCourse {
  if (mode !== 'auto') return { keyframes: [{ seconds: 0, level: rules[`${mode}Level`] }] };
  let seconds = 0;
  const ends = PHASES.map(({ phase, endsAt }) => ({
    seconds: (seconds += rules[`${phase}Seconds`]),
    level: rules[endsAt],
  }));
  return { keyframes: [{ seconds: 0, level: rules.lowLevel }, ...ends], repeats: true };
}

export const tideCycleSeconds = (rules: TideRules): number => tideCourse(rules).keyframes.at(-1)!.seconds;

/** The tide is asked for many times a second, and its rules never change. */
const autoCourses = new WeakMap<TideRules, WaterCourse>();

export function tideAt(roomSeconds: number, rules: TideRules, mode: TideMode = 'auto'): Tide {
  if (!autoCourses.has(rules)) autoCourses.set(rules, tideCourse(rules));
  const course = mode === 'auto' ? autoCourses.get(rules)! : tideCourse(rules, mode);
  const level = waterLevelAt(course, roomSeconds);
  if (mode !== 'auto') return { level, phase: mode, secondsLeft: rules[`${mode}Seconds`], held: true };

  const ends = course.keyframes.slice(1);
  const seconds = Math.max(0, roomSeconds) % ends.at(-1)!.seconds;
  const index = ends.findIndex((end) => seconds < end.seconds);
  return { level, phase: PHASES[index]!.phase, secondsLeft: ends[index]!.seconds - seconds, held: false };
}

/** The tide that a client is shown in this frame. */
export function tideOf({ roomMs, data, state }: Pick<Connection, 'roomMs' | 'data' | 'state'>): Tide {
  return tideAt(roomMs / 1000, tide.configOf(data.world), tide.stateOf(state).mode);
}
