import type { Player } from './player.ts';
import type { Realm } from './realm.ts';

/** Why a hero goes from an island. They have `left` if they said goodbye, or stayed away until their hold ran out. */
export type Departure = 'left' | 'takeover' | 'shutdown';

/** One concern of the island. The room calls each hook on every system in the order of `systems.ts`. */
export interface System {
  join?(player: Player): void;
  leave?(player: Player, why: Departure): void;
  /** Once a step. */
  tick?(): void;
  /** Once a step for each player, after `tick`. */
  tickPlayer?(player: Player): void;
  /** Just before each patch: the place to copy into the replicated state. */
  publish?(): void;
  dispose?(): void | Promise<void>;
}

export type CreateSystem = (realm: Realm) => System;
