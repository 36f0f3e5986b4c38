import type { Player, Realm } from '@tidewake/server-core';
import { stepsIn } from '@tidewake/sim';
import { matches, teamOf } from '../shared.ts';

/** What a mode tells `matches`. */
export interface Mode {
  /** The longest that a round lasts. */
  seconds: number;
  /** Its rounds are skipped for a player who is alone, and end when only one team is left. */
  hasTeams?: boolean;
  /** The round starts at a multiple of this on the room's clock, so that looping movers are the same in each. */
  beatSeconds?: number;
  /** Before anyone is moved. Reset the mode's state here, and key it by `player.id`. */
  prepare?(): void;
  /** The name of the spawn where a hero starts, and respawns. */
  spawnOf?(player: Player): string | undefined;
  /** After a hero is put on the round's map, also if they left the room and have come back. */
  enter?(player: Player): void;
  /** Once, however the round ends. */
  finish?(): void;
}

/** What `matches` tells a mode. */
export type Round = ReturnType<typeof createRound>;

export function createRound(realm: Realm, name: string) {
  const state = matches.stateOf(realm.state);
  const isOn = () => state.mode === name && state.phase === 'round';
  const has = ({ id }: Player) => state.mode === name && state.members.get(id)?.isInMatch === true;
  return {
    /** Whether this mode's round is being played. */
    get isOn() {
      return isOn();
    },
    /** Those who take part and are in the room. Never wait for one who is not `isConnected`. */
    get players() {
      return [...realm.players.values()].filter(has);
    },
    /** Whether a player takes part, from the round's loading to the end of its scoreboard. */
    has,
    isPlaying: (player: Player) => isOn() && has(player),
    teamOf: ({ id }: Player) => teamOf(realm.state, id),
    /** Adds whole points. `note` is for their row of the scoreboard, such as a time. */
    award(heroId: string, points: number, note?: string): void {
      if (!Number.isInteger(points)) throw new RangeError(`Points must be whole, and cannot be ${points}`);
      const member = state.members.get(heroId);
      if (state.mode !== name || !member?.isInMatch) return;
      member.points += points;
      member.gained += points;
      member.note = note ?? member.note;
    },
    /** Shortens the clock, and never lengthens it. */
    endIn(seconds: number): void {
      if (isOn()) state.endsTick = Math.min(state.endsTick, realm.tick + stepsIn(seconds));
    },
  };
}
