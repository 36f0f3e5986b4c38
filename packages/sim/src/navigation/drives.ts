// Which movers paths depend on, and the states that those can be in.
import { bindMap, perMap, type GameMap } from '../map/game-map.ts';
import type { Mover } from '../movers/mover.ts';
import type { MapTime } from '../movers/switches.ts';

/** The movers of one switch and one duration. They are always equally far along their way. */
export interface Drive {
  switch: string;
  durationTicks: number;
}

/** A drive is at its first pose, at its last, or between them. */
export const [OFF, ON, MOVING] = [0, 1, 2] as const;
export type DriveState = typeof OFF | typeof ON | typeof MOVING;

/** When a square is there. */
export interface Condition {
  /** Indices into `drivesOf`. */
  drives: number[];
  /** For each combination of their states, read as a number in base 3 with the first drive as its first digit. */
  holds: boolean[];
}

export const isMet = ({ drives, holds }: Condition, states: readonly DriveState[]): boolean =>
  holds[drives.reduce((code, drive) => 3 * code + states[drive]!, 0)]!;

/** Whether it comes to rest: it has a switch, and so has all that carries it. Any other mover counts as a loop. */
export const rests = (mover: Mover): boolean =>
  mover.switch !== undefined && (!mover.parent || rests(mover.parent));

const driveOf = (drives: readonly Drive[], name: string | undefined, durationTicks: number): number =>
  drives.findIndex((drive) => drive.switch === name && drive.durationTicks === durationTicks);

export const drivesOf = perMap(({ movers }) => {
  const drives: Drive[] = [];
  for (const { switch: name, durationTicks } of movers.filter(rests))
    if (driveOf(drives, name, durationTicks) < 0) drives.push({ switch: name!, durationTicks });
  return drives;
});

/** The drives that a mover's pose depends on: its own, and those of what carries it. */
export const drivesBehind = (map: GameMap, mover: Mover | undefined): number[] =>
  mover
    ? [driveOf(drivesOf(map), mover.switch, mover.durationTicks), ...drivesBehind(map, mover.parent)]
    : [];

/** Of each drive, at the time that a map is bound to. */
export function statesOf(map: GameMap): DriveState[] {
  const { tick, switches } = map.time;
  return drivesOf(map).map(({ switch: name, durationTicks }) => {
    const played = switches.progress(name, durationTicks, tick);
    if (played <= 0) return OFF;
    return played >= durationTicks ? ON : MOVING;
  });
}

/** A time at which these drives are at their last pose, and all others at their first. */
export function timeWith(map: GameMap, on: readonly number[]): MapTime {
  const drives = on.map((drive) => drivesOf(map)[drive]!);
  return {
    tick: 0,
    switches: {
      isOn: (name) => drives.some((drive) => drive.switch === name),
      progress: (name, durationTicks) => (driveOf(drives, name, durationTicks) < 0 ? 0 : durationTicks),
    },
  };
}

const loopless = new WeakMap<GameMap, GameMap>();

/** A map as walkers meet it: its movers with a switch are solid, and those on a loop are not. */
export function withoutLoops(map: GameMap): GameMap {
  if (map === map.still) return map;
  if (!loopless.has(map)) {
    const bound = map.movers.every(rests) ? map : bindMap(map, map.time, rests);
    loopless.set(map, bound).set(bound, bound);
  }
  return loopless.get(map)!;
}

/** `withoutLoops`, with these drives on and all others off. */
export const mapWith = (map: GameMap, on: readonly number[]): GameMap =>
  withoutLoops(bindMap(map, timeWith(map, on)));
