import { createRegistry } from '../ui/registry.ts';

export interface Player {
  id: string;
  name: string;
}

export interface PlayerAction {
  /** Read signals here, and the button follows them. */
  label(player: Player): string;
  run(player: Player): void;
}

/** What can be done about another player. Each is a button beside their name in the list of who is here. */
export const playerActions = createRegistry<PlayerAction>();
