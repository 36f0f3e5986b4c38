import { RIDE_UPDATE_TICKS, TICK_HZ, TICK_WINDOW } from '../protocol/timing.ts';

/** Further back than a client ever replays from. */
export const SWITCH_HISTORY_TICKS = RIDE_UPDATE_TICKS + TICK_WINDOW.behind + TICK_HZ;

/** The last few seconds of one switch, and what is about to take effect. It is replicated as JSON. */
export interface SwitchHistory {
  /** The tick at which this record starts. */
  since: number;
  wasOn: boolean;
  /** The ticks that movers had played by then, by their duration. One that is left out was at the end it was heading for. */
  played: Record<number, number>;
  /** The ticks from which it is the other way, in order. */
  flips: number[];
}

export const NEVER_ON: Readonly<SwitchHistory> = { since: 0, wasOn: false, played: {}, flips: [] };

export function isOnAt({ wasOn, flips }: SwitchHistory, tick: number): boolean {
  let isOn = wasOn;
  for (const flip of flips) if (flip <= tick) isOn = !isOn;
  return isOn;
}

/** The ticks that a mover of this duration has played: forward while the switch is on, and back while it is off. */
export function progressAt(history: SwitchHistory, durationTicks: number, tick: number): number {
  let { since: from, wasOn: isOn } = history;
  let progress = history.played[durationTicks] ?? (isOn ? durationTicks : 0);
  for (let index = 0; from < tick; index++) {
    const to = Math.min(tick, history.flips[index] ?? tick);
    progress = isOn ? Math.min(durationTicks, progress + (to - from)) : Math.max(0, progress - (to - from));
    from = to;
    isOn = !isOn;
  }
  return progress;
}

/** The same from a later tick on, for movers of these durations. */
export function trimHistory(
  history: SwitchHistory,
  since: number,
  durations: Iterable<number>,
): SwitchHistory {
  if (since <= history.since) return history;
  const wasOn = isOnAt(history, since);
  const halfway = [...durations]
    .map((duration) => [duration, progressAt(history, duration, since)] as const)
    .filter(([duration, progress]) => progress !== (wasOn ? duration : 0));
  const flips = history.flips.filter((flip) => flip > since);
  return { since, wasOn, played: Object.fromEntries(halfway), flips };
}
