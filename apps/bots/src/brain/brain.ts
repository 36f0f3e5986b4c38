import type { Connection } from '@tidewake/netcode';
import { createRandom, groundDistance } from '@tidewake/sim';
import { Legs } from './legs.ts';
import type { Plan } from './urge.ts';
import { URGES } from './urges.ts';

/** About a person's reaction time. */
const DECIDE_EVERY_MS = 250;
const STILL = { x: 0, z: 0 };

export interface Brain {
  /** Sets the connection's intent. Call it before each `connection.update()`. */
  think(nowMs: number): void;
}

/** Plays any connection, knowing only what that player's screen could show. */
export function createBrain(connection: Connection, seed: number): Brain {
  const random = createRandom(seed);
  const urges = URGES.map((create) => create(connection, random, seed));
  const legs = new Legs(connection);
  let plan: Plan = {};
  let decidedMs = -Infinity;

  function decide(): Plan {
    for (const urge of urges) {
      const wanted = urge();
      if (wanted) return wanted;
    }
    return {};
  }

  return {
    think(nowMs) {
      const { position, life } = connection.hero;
      if (nowMs - decidedMs >= DECIDE_EVERY_MS) {
        decidedMs = nowMs;
        plan = life === 'alive' && connection.status === 'online' ? decide() : {};
      }
      const { goTo, attack } = plan;
      const distance = attack ? groundDistance(position, attack) || 1 : 1;
      connection.setIntent({
        move: goTo ? legs.toward(goTo, nowMs) : STILL,
        aim: attack
          ? { x: (attack.x - position.x) / distance, z: (attack.z - position.z) / distance }
          : STILL,
        attack: attack !== undefined,
      });
    },
  };
}
