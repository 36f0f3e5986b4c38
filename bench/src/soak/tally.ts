import type { Connection } from '@tidewake/netcode';
import { creatures } from '../../../game/features/creatures/shared.ts';
import { DUNGEON } from './dungeon.ts';

const LOOK_EVERY_MS = 500;

/** Counts what the bots have been through, so that a run which missed part of the game shows it. */
export class Tally {
  doors = 0;
  /** Into a dungeon or out of one. */
  travels = 0;
  private readonly dead = new Set<string>();

  get slain(): number {
    return this.dead.size;
  }

  follow(connection: Connection): void {
    let from = connection.mapId;
    connection.onMap((to) => {
      if (from === DUNGEON || to === DUNGEON) this.travels++;
      else this.doors++;
      from = to;
    });
    const timer = setInterval(() => {
      for (const [id, { mode }] of creatures.stateOf(connection.state).live)
        if (mode === 'dead') this.dead.add(id);
    }, LOOK_EVERY_MS).unref();
    connection.onEnd(() => clearInterval(timer));
  }
}
