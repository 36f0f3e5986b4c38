import type { Text, Vec2 } from '@tidewake/schema';
import type { EngineMarker, HeroInput } from '@tidewake/schema/internal';
import type { JoinRequest } from './room-access.ts';
import type { Player } from './public-player.ts';

/**
 * Why a hero goes from a room. `left`: they logged out, or their connection stayed down too long. `takeover`: they
 * are being played in another room. `travel`: a door or a feature takes them to another room. `shutdown`: the server
 * is stopping, or a feature has closed the room. `removed`: an operator kicked or banned them.
 */
export type Departure = 'left' | 'takeover' | 'travel' | 'shutdown' | 'removed';

/** Where a hero respawns, from the hook `respawnAt`. A `spawn` marker is one. */
export interface RespawnPlace extends Vec2 {
  /** Left out, it is on the terrain. On a map with none, it is on the floor at home's height, or else on the highest. */
  y?: number | undefined;
  /** The index of a map. Left out, it is the one that they died on. */
  map?: number | undefined;
  /** The way to face, in radians. With neither this nor `yawDegrees`, they face as they did. */
  yaw?: number | undefined;
  /** The way to face, as a marker gives it. */
  yawDegrees?: number | undefined;
}

/**
 * The hooks that a server part's `setup` returns. The room calls each hook on every system in turn, in the order in
 * which they started. A hook that throws is logged with its feature's name, and the rest still run.
 */
export interface System<P extends Player = Player> {
  /**
   * Return a reason to turn a player away. Their hero is untouched. It is asked as they get a seat and again as they
   * take it, and never about one who is coming back from a drop or a door.
   */
  refuseJoin?(request: JoinRequest): Text | string | undefined;
  /**
   * When a hero has come into the room. A dropped connection, or a takeover in the same room, is neither a join nor a
   * leave.
   */
  join?(player: P): void;
  /** Just before a hero goes from the room. What it changes in their state is still saved. */
  leave?(player: P, why: Departure): void;
  /** After a hero has taken the step of one input. A tick may have none, or several. */
  stepped?(player: P, input: HeroInput): void;
  /** After `snapHero` has moved a hero, as a respawn does. */
  snapped?(player: P, reason: string): void;
  /**
   * Chooses where a dead hero respawns. The feature that started last is asked first. If none returns a place that a
   * hero can stand on, it is the home of the map that they died on.
   */
  respawnAt?(player: P): RespawnPlace | undefined;
  /** Whether one hero may help a downed one up. They may, unless a feature returns false. It is asked in every tick. */
  mayRevive?(helper: P, fallen: P): boolean;
  /**
   * Names a hero's group, as they set off for a map of another kind of room. Heroes with the same name share a room. The
   * feature that started last is asked first. If none gives a name, it is the hero's id.
   */
  groupOf?(player: P): string | undefined;
  /** After a hero's items may have changed. */
  dressed?(player: P): void;
  /** After a hero has gone through a door, or has otherwise changed maps. */
  crossed?(player: P): void;
  /** When a hero comes into a trigger, by any means. */
  entered?(player: P, trigger: EngineMarker<'trigger'>): void;
  /** When a hero leaves a trigger, by any means. */
  exited?(player: P, trigger: EngineMarker<'trigger'>): void;
  /** Once a tick, after the heroes have moved. */
  tick?(): void;
  /** Once a tick for each player, after `tick`. */
  tickPlayer?(player: P): void;
  /** Just before each patch: the place to copy into the replicated state. */
  publish?(): void;
  /** When the room closes. The server waits up to 5 s for its promise. */
  dispose?(): void | Promise<void>;
}
