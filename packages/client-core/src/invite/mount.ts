import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { toast } from '../ui/index.ts';
import { invitedIsland, stayInRoom } from './wanted-island.ts';

const ELSEWHERE = 'The island that you were invited to is full or has closed, so you are on another one.';

/** Tells a player whose invite led elsewhere, and keeps the tab on the island that it got. */
export function mount({ connection }: EngineGame): ClientHooks {
  let island = connection.islandId;
  if ((invitedIsland() ?? island) !== island) toast(ELSEWHERE);
  stayInRoom(island);
  return {
    update() {
      // A rejoin can end on another island.
      if (island === connection.islandId) return;
      island = connection.islandId;
      stayInRoom(island);
    },
  };
}
