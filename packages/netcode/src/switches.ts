import { GameEvent } from '@tidewake/schema';
import {
  NEVER_ON,
  isOnAt,
  progressAt,
  type FeatureFaults,
  type RoomState,
  type SwitchHistory,
} from '@tidewake/schema/internal';

/** The room's switches, as a client knows them. Only the server sets them. */
export interface SwitchView {
  /** Whether a switch is on in effect, at the tick at which movers are drawn or at another of the last few seconds. */
  isOn(name: string, tick?: number): boolean;
  /** Whether it is set or held, as of the newest patch. It takes effect a moment later. */
  isWanted(name: string): boolean;
  /** Called as soon as `isWanted` changes, so that a sound can cover the wait. It is not called on entering a room. */
  onChange(listener: (name: string, isWanted: boolean) => void): () => void;
  /** How many ticks a mover of this switch and duration has played, from 0 to `durationTicks`. */
  progress(name: string, durationTicks: number, tick: number): number;
}

export class KnownSwitches implements SwitchView {
  private known = new Map<string, { json: string; history: SwitchHistory }>();
  private readonly changed = new GameEvent<[string, boolean]>();

  constructor(
    private readonly drawn: { readonly tick: number },
    private readonly faults: FeatureFaults,
  ) {}

  /** Call with each patch. Says whether anything has changed. */
  read({ switches }: RoomState, isNewRoom: boolean): boolean {
    const before = this.known;
    let isSame = switches.size === before.size;
    switches.forEach((json, name) => (isSame &&= before.get(name)?.json === json));
    if (isSame) return false;

    this.known = new Map(
      [...switches].map(([name, json]) => [name, { json, history: JSON.parse(json) as SwitchHistory }]),
    );
    if (isNewRoom) return true;
    for (const name of this.known.keys()) {
      const isWanted = this.isWanted(name);
      if (isWanted !== isOnAt(before.get(name)?.history ?? NEVER_ON, Infinity))
        this.changed.emit(name, isWanted);
    }
    return true;
  }

  isOn(name: string, tick = this.drawn.tick): boolean {
    return isOnAt(this.historyOf(name), tick);
  }

  isWanted(name: string): boolean {
    return this.isOn(name, Infinity);
  }

  onChange(listener: (name: string, isWanted: boolean) => void): () => void {
    return this.changed.on(this.faults.guard(listener));
  }

  progress(name: string, durationTicks: number, tick: number): number {
    return progressAt(this.historyOf(name), durationTicks, tick);
  }

  private historyOf(name: string): SwitchHistory {
    return this.known.get(name)?.history ?? NEVER_ON;
  }
}
