import { inspect } from 'node:util';
import { switchName } from '@tidewake/schema';
import {
  MOST_SWITCH_LETTERS,
  NEVER_ON,
  SWITCH_DELAY_TICKS,
  SWITCH_HISTORY_TICKS,
  isOnAt,
  progressAt,
  trimHistory,
  type RoomState,
  type SwitchHistory,
} from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';

/** Besides those that the maps name. Every player is sent them all. */
const MOST_OTHER_SWITCHES = 256;

/** A room's switches, which all its maps share. They are off when it opens, and are not saved. */
export interface RoomSwitches {
  /** Whether a switch is on in effect: now, or at a tick of the last three seconds. */
  isOn(name: string, tick?: number): boolean;
  /** Whether it is set or held. It is on in effect 0.4 s later. */
  isWanted(name: string): boolean;
  /** What `set` last said, whatever holds it. */
  isSet(name: string): boolean;
  /**
   * Sets a switch on or off. That takes effect 0.4 s later, so that clients hear of it in time to predict it. Throws
   * for a name that is empty or over 64 characters, or if 256 switches that no map names are in use.
   */
  set(name: string, isOn: boolean): void;
  /** Keeps a switch on, whatever it is set to, until the returned function is called. Throws as `set` does. */
  hold(name: string): () => void;
  /** How many ticks a mover of this switch and duration has played, from 0 to `durationTicks`. */
  progress(name: string, durationTicks: number, tick: number): number;
}

interface Switch {
  isSet: boolean;
  holds: number;
  history: SwitchHistory;
}

export class SwitchBoard implements RoomSwitches {
  /** The tick at which the latest change takes effect. */
  lastFlipTick = -Infinity;
  private readonly switches = new Map<string, Switch>();
  /** Of the movers of each switch that a map names. */
  private readonly durations = new Map<string, Set<number>>();

  constructor(
    private readonly room: { readonly tick: number; readonly state: RoomState },
    maps: readonly GameMap[],
  ) {
    const names = maps.flatMap(({ markers }) =>
      markers.map((marker): unknown => Reflect.get(marker, 'switch')),
    );
    for (const name of names) if (typeof name === 'string') this.durations.set(name, new Set());
    for (const { switch: name, durationTicks } of maps.flatMap(({ movers }) => movers))
      if (name !== undefined) this.durations.set(name, new Set(this.durations.get(name)).add(durationTicks));
  }

  isOn(name: string, tick = this.room.tick): boolean {
    return isOnAt(this.historyOf(name), tick);
  }

  isWanted(name: string): boolean {
    return this.isOn(name, Infinity);
  }

  isSet(name: string): boolean {
    return this.switches.get(name)?.isSet ?? false;
  }

  progress(name: string, durationTicks: number, tick: number): number {
    return progressAt(this.historyOf(name), durationTicks, tick);
  }

  set(name: string, isOn: boolean): void {
    checkName(name);
    if (isOn || this.switches.has(name)) this.change(name, (each) => (each.isSet = Boolean(isOn)));
  }

  hold(name: string): () => void {
    checkName(name);
    this.change(name, (each) => each.holds++);
    let isHeld = true;
    return () => {
      if (isHeld) this.change(name, (each) => each.holds--);
      isHeld = false;
    };
  }

  private historyOf(name: string): SwitchHistory {
    return this.switches.get(name)?.history ?? NEVER_ON;
  }

  private change(name: string, apply: (each: Switch) => unknown): void {
    const each = this.switches.get(name) ?? this.add(name);
    apply(each);
    if ((each.isSet || each.holds > 0) === this.isWanted(name)) return;

    const { tick, state } = this.room;
    const flip = (this.lastFlipTick = tick + SWITCH_DELAY_TICKS);
    const kept = trimHistory(each.history, tick - SWITCH_HISTORY_TICKS, this.durations.get(name) ?? []);
    // Two changes in one tick are none.
    each.history = {
      ...kept,
      flips: kept.flips.at(-1) === flip ? kept.flips.slice(0, -1) : [...kept.flips, flip],
    };
    state.switches.set(name, JSON.stringify(each.history));
  }

  private add(name: string): Switch {
    if (!this.durations.has(name)) this.makeRoomFor(name);
    const added = { isSet: false, holds: 0, history: NEVER_ON };
    this.switches.set(name, added);
    return added;
  }

  /** A switch that moves nothing and has long been off is the same as one that was never set. */
  private makeRoomFor(added: string): void {
    const { tick, state } = this.room;
    let inUse = 0;
    for (const [name, { history }] of this.switches) {
      if (this.durations.has(name)) continue;
      if (this.isWanted(name) || (history.flips.at(-1) ?? history.since) > tick - SWITCH_HISTORY_TICKS)
        inUse++;
      else if (this.switches.delete(name)) state.switches.delete(name);
    }
    if (inUse >= MOST_OTHER_SWITCHES)
      throw new RangeError(
        `A room can have ${MOST_OTHER_SWITCHES} switches that no map names, so "${added}" cannot be set`,
      );
  }
}

function checkName(name: string): void {
  if (!switchName.safeParse(name).success)
    throw new RangeError(
      `A switch's name is 1 to ${MOST_SWITCH_LETTERS} characters, and cannot be ${inspect(name)}`,
    );
}
