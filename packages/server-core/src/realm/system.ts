import type { SnapReason } from '@tidewake/schema';
import type { EngineMarker, HeroInput } from '@tidewake/schema/internal';
import type { Player } from './player.ts';

/**
 * Why a hero goes from an island. They have `left` if they said goodbye, or stayed away until their hold ran out, and
 * are `removed` by an operator.
 */
export type Departure = 'left' | 'takeover' | 'shutdown' | 'removed';

/** One concern of the island, the engine's or a feature's. The room calls each hook on every system in turn. */
export interface System {
  join?(player: Player): void;
  leave?(player: Player, why: Departure): void;
  /** After a hero has taken the step of one input. A tick may have none, or several. */
  stepped?(player: Player, input: HeroInput): void;
  snapped?(player: Player, reason: SnapReason): void;
  /** After a hero's items may have changed. */
  dressed?(player: Player): void;
  /** After a hero has gone through a door, or has otherwise changed maps. */
  crossed?(player: Player): void;
  /** As a hero comes into a trigger or leaves it, by any means. */
  entered?(player: Player, trigger: EngineMarker<'trigger'>): void;
  exited?(player: Player, trigger: EngineMarker<'trigger'>): void;
  /** Once a tick, after the heroes have moved. */
  tick?(): void;
  /** Once a tick for each player, after `tick`. */
  tickPlayer?(player: Player): void;
  /** Just before each patch: the place to copy into the replicated state. */
  publish?(): void;
  dispose?(): void | Promise<void>;
}

export interface RunningSystem {
  /** Undefined for one of the engine's. */
  feature?: string;
  running: System;
}
