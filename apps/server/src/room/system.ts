import type { Player } from './player.ts';
import type { Realm } from './realm.ts';

/** One concern of the island. The room calls each hook on every system in the order of `systems.ts`. */
export interface System {
  join?(player: Player): void;
  leave?(player: Player): void;
  /** Once a step. */
  tick?(): void;
  /** Once a step for each player, after `tick`. */
  tickPlayer?(player: Player): void;
  /** Just before each patch: the place to copy into the replicated state. */
  publish?(): void;
  dispose?(): void | Promise<void>;
}

export type CreateSystem = (realm: Realm) => System;
