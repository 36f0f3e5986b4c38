import type { GameEvent, Place, Text, WaterCourse, World } from '@tidewake/schema';
import type { Message, PackedPose, RoomState } from '@tidewake/schema/internal';
import type { GameMap, ItemTable, Surroundings } from '@tidewake/sim';
import type { z } from 'zod';
import type { Log } from '../observe/index.ts';
import { perObject } from '../per-object.ts';
import type { RoomAccess } from './room-access.ts';
import type { Storage } from '../storage/index.ts';
import type { PoseHistory } from './pose-history.ts';
import type { Player } from './public-player.ts';
import type { RoomSwitches } from './switches.ts';

/** What all the rooms of one process share. */
export interface SharedServices {
  /** The entries of `items.json`, by id. */
  readonly items: ItemTable;
  /** The server's log: `log.warn({ hero: player.id }, 'What happened')`. */
  readonly log: Log;
  /** The database, for rows that belong to no hero. For a hero's rows, use `player.stored.write`. */
  readonly storage: Pick<Storage, 'transaction'>;
}

/** A chat command for development, such as `/give`. It works only on a server with `--dev`. */
export interface Command {
  /** How to type it, for the list of commands. */
  usage: string;
  /** `words` are those after its name. Throw a `Refusal` to tell the player what is wrong. */
  run(player: Player, words: string[]): void | Promise<void>;
}

/** The entries of a `view()` map in `state.room`. Each has the fields of `poseFields()`. */
export type Entities = ReadonlyMap<string, PackedPose>;

/** One room, as a feature's server part sees it. Passed as `Surroundings`, it stands for the first map. */
export interface Realm {
  /** The checked contents of `world.json`. */
  readonly world: World;
  /** The first map. */
  readonly island: GameMap;
  /** Every map, with its movers at this room's `tick`. A `map` field, such as `player.motion.map`, is an index into it. */
  readonly maps: readonly GameMap[];
  /** The maps that heroes can be on in this room: those of its kind, or in a main room, those of no kind. */
  readonly liveMaps: readonly GameMap[];
  /** This room's kind, a key of `rooms` in `world.json`. Undefined in a main room. */
  readonly kind: string | undefined;
  /** This room's code, and who can come into it. */
  readonly room: RoomAccess;
  /** The heroes in this room by id, including those whose connection has dropped for a moment. */
  readonly players: ReadonlyMap<string, Player>;
  /** The replicated state. Read a feature's share with `feature.stateOf(realm.state)`. */
  readonly state: RoomState;
  /** The item table, the log and the database. */
  readonly services: SharedServices;
  /** Ticks since the room opened, at `TICK_HZ` a second. Each room has its own count. */
  readonly tick: number;
  /** The room's clock: `tick` in milliseconds. Clients have the same clock. */
  readonly nowMs: number;
  /** The height of the first map's water now, or `NO_WATER` if it is dry. Change it with `moveWater`. */
  readonly waterLevel: number;
  /** The switches that gates and other movers follow. */
  readonly switches: RoomSwitches;
  /** Where things were on a player's screen, for lag compensation. Every hero's `motion` is followed already. */
  readonly history: Pick<PoseHistory, 'follow' | 'forget' | 'cut' | 'seenAt'>;
  /** Add a dev command with `realm.commands.set(name, command)`. */
  readonly commands: { set(name: string, command: Command): unknown };
  /**
   * In `setup`, push a `view()` map of `state.room` whose entries have `poseFields()`. Each player is then sent the
   * entries near them. Never reuse a key.
   */
  readonly nearby: { push(...maps: Entities[]): unknown };
  /** As `nearby`, for entries that never move once they are in the map. They cost almost nothing. */
  readonly nearbyFixed: { push(...maps: Entities[]): unknown };

  /** The map that something is on, such as a hero's `motion`, with its water level. */
  around(place: { map?: number | undefined }): Surroundings;

  /**
   * Calls `callback` once, after that many seconds of the room's clock, at the start of a tick. Returns the function
   * that cancels it. A timer ends with its room. An error in it is logged with the feature's name.
   */
  after(seconds: number, callback: () => unknown): () => void;

  /**
   * Sets how the first map's water moves from now on. Clients are sent the keyframes, and predict by them.
   * Throws if the map has no water, or for more than 4,096 keyframes.
   */
  moveWater(course: WaterCourse): void;

  /** An event for other features to listen to. A listener that throws is named in the log, and the rest still run. */
  createEvent<Args extends unknown[] = []>(): GameEvent<Args>;

  /**
   * Handles one kind of request. The payload has passed its schema, and the hero has taken the inputs that were sent
   * before it. If the message has a reply schema, the client gets what the handler returns. Throw a `Refusal` to give
   * the player a reason. Throws if the request has a handler already.
   */
  answer<
    Payload extends z.ZodType,
    Reply extends z.ZodType,
    // As a type parameter, the handler keeps the literal types in its reply, such as an enum's value.
    Handle extends (player: Player, payload: z.output<Payload>) => z.input<Reply> | Promise<z.input<Reply>>,
  >(
    request: Message<Payload, Reply>,
    handle: Handle,
  ): void;

  /**
   * Declares server-only state for each hero, and returns the function that gives a hero's, to change in place. It
   * follows them to another room, and outlasts a restart. It also outlasts a logout, unless `resetOnLogout` is set.
   *
   * Call it in `setup`. Keep plain JSON, and count a duration in steps left, since each room has its own `tick`.
   * A field that JSON cannot hold, or that is over 262,144 characters, is logged and left out of the save.
   * Throws if the name is taken, or if a field has no default.
   */
  keep<Schema extends z.ZodObject>(
    name: string,
    schema: Schema,
    options?: { resetOnLogout?: boolean },
  ): (player: Player) => z.output<Schema>;

  /** Sends an event to one player. If their connection is down, they get it on their return, unless it is over 1 KB. */
  tell<Payload extends z.ZodType>(player: Player, event: Message<Payload>, payload: z.input<Payload>): void;

  /** Sends an event to every player who is connected now. */
  announce<Payload extends z.ZodType>(event: Message<Payload>, payload: z.input<Payload>): void;

  /** Sends an event to the players who are connected now, and near enough to see a place. */
  announceNear<Payload extends z.ZodType>(
    place: Place,
    event: Message<Payload>,
    payload: z.input<Payload>,
    except?: Player,
  ): void;

  /** Shows one player a short notice, in their language if it is a `Text`. It is delivered as `tell` is. */
  notify(player: Player, text: Text | string): void;
}

/** Makes something that all rooms of one process share, such as a cache. `create` runs on first use. */
export function perProcess<Shared extends object>(
  create: (services: SharedServices) => Shared,
): (realm: Realm) => Shared {
  const sharedBy = perObject(create);
  return ({ services }) => sharedBy(services);
}
