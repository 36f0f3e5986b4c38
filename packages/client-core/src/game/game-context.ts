import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { EngineGame } from './game.ts';

export const GameContext = createContext<EngineGame | undefined>(undefined);

/** For the engine's components that a game may put in its own, which has no `EngineGame` to hand them. */
export function useGame(): EngineGame {
  const game = useContext(GameContext);
  if (!game) throw new Error('The sections of the menu and InviteLink can only be shown during play');
  return game;
}
