import type { Item, Motion, Own, Slot } from '@tidewake/schema';
import type { Feature, FeatureTypes, GameData, Message, RoomState } from '@tidewake/schema/internal';
import type { GameMap, OwnedItem } from '@tidewake/sim';
import type { z } from 'zod';
import type { HeroView } from './heroes/hero-view.ts';
import type { Snap } from './heroes/heroes.ts';
import type { EntityView, Tracked } from './interpolation/tracker.ts';
import type { Ending } from './link/ending.ts';
import type { LinkStatus } from './link/link.ts';
import type { Intent } from './prediction/intent.ts';
import type { GameRoom } from './room.ts';
import type { SwitchView } from './switches.ts';

/** One player's view of a room, and their way to act in it. Every `on…` returns the function that unsubscribes. */
export interface Connection {
  /** Your own hero, predicted. The same object always. */
  readonly hero: HeroView;
  /** Every hero in view by id, yours too. */
  readonly heroes: ReadonlyMap<string, HeroView>;
  /** The name of everyone in the room by id, in view or not. Made anew each time that you read it. */
  readonly roster: ReadonlyMap<string, string>;
  /** Your hero's predicted fields, those of features too. */
  readonly motion: Motion;
  /** What only you are sent about your hero, as of the newest patch. */
  readonly own: Own;
  /** Your hero's items, one entry for each cell. A stack has a `count`. A new array after each change, and the same one until then. */
  readonly bag: readonly OwnedItem[];
  /** What the database holds for your hero in one feature. The same object until that changes. */
  stored<Types extends FeatureTypes>(feature: Feature<Types>): Types['stored'];

  /** The server's data files, such as `data.world` for `world.json`. */
  readonly data: GameData;
  /** Every item of `items.json`, by id. */
  readonly items: ReadonlyMap<string, Item>;
  /** The map that your hero is shown on, with its movers as they are drawn. It changes at a door, so read it each time. */
  readonly island: GameMap;
  /** The id of that map. */
  readonly mapId: string;
  /** Your hero has gone through a door, and is still shown at it while the next map downloads. */
  readonly isLoadingMap: boolean;
  /**
   * Downloads a map ahead, and in a page its level and models, so that the cut to it is immediate. Resolves with whether
   * that worked. If not, the map loads when the hero gets there. Throws if there is no such map.
   */
  preloadMap(mapId: string): Promise<boolean>;
  /** The water's height at `roomMs`. On a dry map it is `NO_WATER`. */
  readonly waterLevel: number;
  /** The time on the room's clock at which other heroes, creatures and the water are drawn. */
  readonly roomMs: number;
  /** The room's tick at which your own hero and all movers are drawn. It is fractional, and ahead of `roomMs`. */
  readonly tick: number;
  /** The room's switches. */
  readonly switches: SwitchView;
  /** The code that `connect` takes as `room`. In a group's own room, it is that of the room that the hero came from. */
  readonly roomCode: string;
  /** Whether the room with that code is private. */
  readonly isPrivateRoom: boolean;
  /** The replicated state, as of the newest patch. A reconnection or travel replaces it, so read it each time. */
  readonly state: RoomState;
  /** Smooth views of the entries in a state collection that has `poseFields`. Call it once, and keep the result. */
  track<Entity extends Tracked>(
    select: (state: RoomState) => ReadonlyMap<string, Entity>,
  ): ReadonlyMap<string, EntityView<Entity>>;

  /** Says what the player wants. Each part is held until it is given again, or the hero goes through a door. */
  setIntent(intent: Partial<Intent>): void;
  /** Resolves once the state shows the result, with the reply if the message has one. Rejects with a `Refusal` that says why. */
  request<Payload extends z.ZodType, Reply extends z.ZodType>(
    request: Message<Payload, Reply>,
    payload: z.input<Payload>,
  ): Promise<z.output<Reply>>;
  /** Requests to wear an item from the bag. `slot` picks among the places that an item such as a ring could go. */
  equip(uid: string, slot?: Slot): Promise<void>;
  /** Requests to take off what is worn in a slot. */
  unequip(slot: Slot): Promise<void>;
  /** Runs a dev command, such as 'hurt 20'. A server without `--dev` refuses it. */
  command(line: string): Promise<void>;

  /** Listens to one of your own events from the server. */
  on<Payload extends z.ZodType>(
    event: Message<Payload>,
    listener: (payload: z.output<Payload>) => void,
  ): () => void;
  /** Called during `update()`, as soon as a view has been cut to its new place, so a camera can cut in the same frame. */
  onSnap(listener: (snap: Snap) => void): () => void;
  /** Called during `update()`, when a door, travel or a rejoin has put your hero somewhere else. It is not a snap, but a camera cuts. */
  onArrival(listener: () => void): () => void;
  /** Called during `update()`, once `island` is another map and everything in view is that map's. */
  onMap(listener: (mapId: string) => void): () => void;
  /** Called once for each change in the look of a hero in view. A hero who comes into view is dressed already. */
  onAppearance(listener: (heroId: string) => void): () => void;
  /** Called with each text that the server sends this player with `realm.notify`. */
  onNotice(listener: (text: string) => void): () => void;
  /** Called when the connection is over for good. A drop is not an end: it reconnects by itself. */
  onEnd(listener: (ending: Ending) => void): () => void;

  /** Requests are refused unless it is 'online'. It stays so during travel, and a request then waits for the next room. */
  readonly status: LinkStatus;
  /** The link is open, but the server has left an input or a ping unanswered for over a second. */
  readonly isStalled: boolean;
  /** The round trip to the server. */
  readonly pingMs: number;
  /** Round-trip delay added to this connection alone, to feel a distant server. 0 at first. */
  addedLatencyMs: number;
  /** How far the server has corrected your hero's prediction since joining, snaps aside. */
  readonly correctedUnits: number;
  /** The Colyseus SDK's room. A reconnection or travel replaces it. */
  readonly room: GameRoom;
  /** Runs one frame: due inputs go out, and all views are brought up to `nowMs`. Pages and bots call it for their features. */
  update(nowMs?: number): void;
  /** Leaves the room for good. In a page, call `game.leave()` instead. */
  leave(): Promise<void>;
}
