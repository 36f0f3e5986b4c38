import type { Connection } from '@tidewake/netcode';
import { TICK_HZ, type Text } from '@tidewake/schema';
import type { FunctionComponent } from 'preact';
import { matches } from '../shared.ts';

/** How a mode shows itself. */
export interface ModeView {
  title: Text;
  /** One line, shown in the countdown. */
  goal: Text;
  /** Under the clock, during the round. */
  Status?: FunctionComponent;
  /** At the top of the scoreboard. */
  Result?: FunctionComponent;
}

export type MatchView = ReturnType<typeof readMatch>;

/** What the screens show. Times are on the clock of your own hero, so "Go!" comes in the frame that lets them go. */
export function readMatch(
  { state, hero, tick, motion, data }: Connection,
  modes: ReadonlyMap<string, ModeView>,
) {
  const { phase, round, nextRound, mode, endsTick, members } = matches.stateOf(state);
  const { rounds, teams } = matches.configOf(data.world);
  const { goTick } = matches.motionOf(motion);
  const count = Math.ceil((goTick - tick) / TICK_HZ);
  return {
    phase,
    teams,
    number: round + 1,
    roundCount: rounds.length,
    mode: modes.get(mode),
    nextMode: modes.get(rounds[nextRound]?.mode ?? ''),
    me: members.get(hero.id),
    members: [...members.values()],
    secondsLeft: endsTick === 0 ? undefined : Math.max(0, Math.ceil((endsTick - tick) / TICK_HZ)),
    /** 3, 2, 1, and 0 for the first second of the round. */
    count: goTick > 0 && count >= 0 && count <= 3 ? Math.abs(count) : undefined,
  };
}
