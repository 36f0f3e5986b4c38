import type { Connection } from '@tidewake/netcode';
import { NO_MOVER } from '@tidewake/schema';
import { creatures } from '../../../game/features/creatures/shared.ts';
import { food } from '../../../game/features/food/shared.ts';
import { levers } from '../../../game/features/levers/shared.ts';
import { pads } from '../../../game/features/pads/shared.ts';
import { DUNGEON, YARD } from './maps.ts';

const LOOK_EVERY_MS = 500;

/** Counts what the bots have been through, so that a run which missed part of the game shows it. */
export class Tally {
  doors = 0;
  /** Into a dungeon or out of one. */
  travels = 0;
  /** How often a bot has boarded a mover. */
  rides = 0;
  /** How often a bot has seen a switch turn over. */
  switchings = 0;
  /** How often a bot has seen a lever go down. */
  pulls = 0;
  /** How often a pad has thrown a bot. */
  throws = 0;
  meals = 0;
  private readonly dead = new Set<string>();

  get slain(): number {
    return this.dead.size;
  }

  follow(connection: Connection): void {
    let from = connection.mapId;
    connection.onMap((to) => {
      if (from === DUNGEON || to === DUNGEON) this.travels++;
      else if (from !== YARD && to !== YARD) this.doors++;
      from = to;
    });
    connection.switches.onChange(() => this.switchings++);
    let mover = NO_MOVER;
    const read = () => ({
      pulls: levers.stateOf(connection.state).pulled.size,
      throws: pads.motionOf(connection.motion).padThrows,
      meals: connection.stored(food).eaten,
    });
    let before = read();
    const timer = setInterval(() => {
      if (mover === NO_MOVER && connection.motion.mover !== NO_MOVER) this.rides++;
      ({ mover } = connection.motion);
      const now = read();
      for (const count of ['pulls', 'throws', 'meals'] as const)
        if (now[count] > before[count]) this[count]++;
      before = now;
      for (const [id, { mode }] of creatures.stateOf(connection.state).live)
        if (mode === 'dead') this.dead.add(id);
    }, LOOK_EVERY_MS).unref();
    connection.onEnd(() => clearInterval(timer));
  }
}
