/** A room's switches, as they were or will be at any tick of the last few seconds. A tick may be fractional. */
export interface Switches {
  isOn(name: string, tick: number): boolean;
  /**
   * How many ticks a mover of this duration has played, from 0 to `durationTicks`. It gains one a tick while the switch
   * is on, and loses one a tick while it is off.
   */
  progress(name: string, durationTicks: number, tick: number): number;
}

/** Every switch is off, and always was. */
export const NO_SWITCHES: Switches = { isOn: () => false, progress: () => 0 };

/** All that the poses of a map's movers depend on. */
export interface MapTime {
  /** It may be fractional. */
  readonly tick: number;
  /** The room's switches. */
  readonly switches: Switches;
}

export const START_TIME: MapTime = { tick: 0, switches: NO_SWITCHES };
