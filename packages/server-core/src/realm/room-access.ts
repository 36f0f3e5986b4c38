import type { Text } from '@tidewake/schema';

/** Who can come into a room. A server part has it as `realm.room`. */
export interface RoomAccess {
  /** The six letters that let a player in, so keep them out of logs. A room of a kind has none. */
  readonly code: string | undefined;
  /** Whether quick play never leads here. */
  readonly isPrivate: boolean;
  /** Whether `lock` is in force. */
  readonly isLocked: boolean;
  /** Keeps quick play out, such as while a match runs. The code still works: to stop that too, use the hook `refuseJoin`. */
  lock(): void;
  /** Lets quick play into a public room again. */
  unlock(): void;
  /**
   * Closes the room in the next tick. Each hero is saved, and their connection ends with `closed` and this reason.
   * The code stays, and the next join with it opens the room afresh.
   */
  close(reason?: Text | string): void;
}

/** A player who asks to come into a room, as the hook `refuseJoin` sees them. */
export interface JoinRequest {
  /** The `id` that they have as a player. Undefined for a hero who has never played. */
  readonly heroId: string | undefined;
  /** Their hero's name, or the one that a new hero asks for. */
  readonly name: string;
  /** How they found the room. Whoever opens a private room comes by its code. */
  readonly by: 'quickPlay' | 'code';
}
