import { GameEvent, Refusal, type Item, type Motion, type Own, type Slot } from '@tidewake/schema';
import {
  FeatureFaults,
  commandRequest,
  equipRequest,
  noticeEvent,
  unequipRequest,
  type Feature,
  type FeatureTypes,
  type GameData,
  type RoomState,
  type Message,
} from '@tidewake/schema/internal';
import type { GameMap, OwnedItem, Surroundings } from '@tidewake/sim';
import { createFeatureStep, itemTable, type FeatureStep } from '@tidewake/sim/internal';
import type { z } from 'zod';
import type { HeroView } from './heroes/hero-view.ts';
import { Belongings } from './belongings.ts';
import { Heroes, type Snap } from './heroes/heroes.ts';
import { Inbox } from './inbox.ts';
import { patchTimes, type PatchTimes } from './interpolation/patch-times.ts';
import { Timeline } from './interpolation/timeline.ts';
import { Tracker, createEntityView, type EntityView, type Tracked } from './interpolation/tracker.ts';
import type { Ending } from './link/ending.ts';
import type { Link, LinkStatus } from './link/link.ts';
import type { Maps } from './maps.ts';
import type { Intent } from './prediction/intent.ts';
import type { GameRoom } from './room.ts';
import { WaterClock } from './water.ts';

/** A longer frame is a hidden tab or a sleeping laptop, and does not count as time without news. */
const LONGEST_FRAME_MS = 250;

interface Following {
  select: (state: RoomState) => ReadonlyMap<string, Tracked>;
  tracker: Tracker<Tracked, EntityView<Tracked>>;
}

/** One player's view of an island, and their hand on it. Every `on…` returns the function that unsubscribes. */
export class Connection {
  readonly items: ReadonlyMap<string, Item>;
  /** Your own hero, predicted. */
  readonly hero: HeroView;
  /** Every hero in view by id, yours too. */
  readonly heroes: ReadonlyMap<string, HeroView>;
  /** A new array after each change, and the same one until then. */
  bag: readonly OwnedItem[] = [];
  /** The map that your hero is shown on. */
  island: GameMap;
  /** At `roomMs`. On a dry map it is `NO_WATER`. */
  waterLevel: number;
  /** Names a feature that throws in the console, and keeps its listeners from stopping a frame. */
  readonly faults = new FeatureFaults((message, error) => console.error(message, error));

  private readonly crowd: Heroes;
  private readonly inbox: Inbox;
  private readonly mapChanged = new GameEvent<[string]>();
  private readonly followings: Following[] = [];
  private readonly water = new WaterClock();
  private readonly featureStep: FeatureStep;
  private readonly belongings = new Belongings();
  private timeline: Timeline;
  private lastFrameMs: number | undefined;

  constructor(
    private readonly link: Link,
    readonly data: GameData,
    private readonly maps: Maps,
    start: GameMap,
    features: readonly Feature[],
  ) {
    this.island = start;
    this.featureStep = createFeatureStep(features, data.world, this.faults);
    this.items = itemTable(data.items.items);
    this.timeline = new Timeline(this.newestMs);
    this.waterLevel = this.water.levelAt(this.roomMs, this.island, this.state);
    this.crowd = new Heroes(link.room, data, (map, roomMs) => this.surroundingsAt(map, roomMs));
    this.inbox = new Inbox(link);
    this.hero = this.crowd.own;
    this.heroes = this.crowd.views;
    this.record();

    link.patched.on(() => {
      const patch = patchTimes(this.newestMs, this.timeline.newestMs, this.state.profiles.size);
      this.timeline.hear(patch);
      this.record(patch);
    });
    link.rejoined.on((room) => {
      this.timeline = new Timeline(this.newestMs);
      this.crowd.reattach(room);
      for (const { tracker } of this.followings) tracker.forget();
      this.record();
    });
  }

  /** The SDK's room. A reconnection replaces it. */
  get room(): GameRoom {
    return this.link.room;
  }

  get state(): RoomState {
    return this.room.state;
  }

  /** What only you are sent about your hero, as of the newest patch. */
  get own(): Own {
    return this.crowd.ownState;
  }

  /** Your hero's predicted fields, those of features too. */
  get motion(): Motion {
    return this.crowd.predictor.motion;
  }

  get mapId(): string {
    return this.island.id;
  }

  /** Your hero has gone through a door, and is still shown at it while the next map downloads. */
  get isLoadingMap(): boolean {
    return this.crowd.predictor.isAway;
  }

  /** Names the room, which holds all the maps. */
  get islandId(): string {
    return this.room.roomId;
  }

  get status(): LinkStatus {
    return this.link.status;
  }

  /** The link is open, but the server has left an input or a ping unanswered for over a second. */
  get isStalled(): boolean {
    return this.link.isStalled;
  }

  get pingMs(): number {
    return this.link.pingMs;
  }

  /** Round-trip delay added to this connection alone, to feel a distant server. */
  get addedLatencyMs(): number {
    return this.link.addedLatencyMs;
  }

  set addedLatencyMs(ms: number) {
    this.link.addedLatencyMs = ms;
  }

  /** The room's time at which others and the water are drawn. */
  get roomMs(): number {
    return this.timeline.timeMs;
  }

  /** How far the server has corrected your hero's prediction since joining, snaps aside. */
  get correctedUnits(): number {
    return this.crowd.predictor.correctedUnits;
  }

  /** The name of everyone on the island by id, in view or not. Made anew for each call. */
  get roster(): ReadonlyMap<string, string> {
    return new Map([...this.state.profiles].map(([id, profile]) => [id, profile.name]));
  }

  /** What the database holds for your hero in one feature. The same object until that changes. */
  stored<Types extends FeatureTypes>(feature: Feature<Types>): Types['stored'] {
    return this.belongings.stored(this.own, feature);
  }

  /** Each part is held until it is given again. */
  setIntent(intent: Partial<Intent>): void {
    this.crowd.predictor.intent.set(intent);
  }

  /** Runs one frame: the inputs that are due go out, and all views are brought up to `nowMs`. */
  update(nowMs: number = performance.now()): void {
    if (this.status === 'ended' || !Number.isFinite(nowMs)) return;
    const dtMs = Math.min(LONGEST_FRAME_MS, Math.max(0, nowMs - (this.lastFrameMs ?? nowMs)));
    this.lastFrameMs = nowMs;

    this.link.update(dtMs);
    this.inbox.update();
    this.timeline.update(nowMs, dtMs, this.crowd.predictor.isResting);
    const cut = this.crowd.predict(nowMs, {
      seenMs: this.roomMs,
      arrivalMs: this.timeline.freshestMs + this.pingMs,
    });
    const hasChanged = this.showMap();
    for (const { tracker } of this.followings) tracker.update(this.roomMs, this.island, this.hero.position);
    this.crowd.update(this.roomMs, this.surroundingsAt(this.island.index, this.roomMs)!, cut);
    if (hasChanged) this.mapChanged.emit(this.mapId);
  }

  /** For `connect`: a hero who is not on the map where new ones start needs their own before anything is shown. */
  async loadOwnMap(): Promise<void> {
    await this.maps.load(this.crowd.predictor.shownMap);
    this.showMap();
  }

  /** Smooth views of a map in the state whose entries have `poseFields`. Call it once, and keep the result. */
  track<Entity extends Tracked>(
    select: (state: RoomState) => ReadonlyMap<string, Entity>,
  ): ReadonlyMap<string, EntityView<Entity>> {
    const views = new Map<string, EntityView<Entity>>();
    const tracker = new Tracker<Tracked, EntityView<Tracked>>(views, createEntityView, this.data.world);
    tracker.record(select(this.state), this.latestPatch, this.island);
    this.followings.push({ select, tracker });
    return views;
  }

  /** Called during `update()`, as soon as a view has been cut to its new place, so a camera can cut in the same frame. */
  onSnap(listener: (snap: Snap) => void): () => void {
    return this.crowd.snapped.on(this.faults.guard(listener));
  }

  /** Called during `update()`, when a door or a rejoin has put your hero somewhere else. It is not a snap, but a camera cuts. */
  onArrival(listener: () => void): () => void {
    return this.crowd.arrived.on(this.faults.guard(listener));
  }

  /** Called during `update()`, once `island` is another map and everything in view is that map's. */
  onMap(listener: (mapId: string) => void): () => void {
    return this.mapChanged.on(this.faults.guard(listener));
  }

  /** Fires once for each change of a hero in view. A hero who comes into view is dressed already. */
  onAppearance(listener: (heroId: string) => void): () => void {
    return this.crowd.dressed.on(this.faults.guard(listener));
  }

  onNotice(listener: (text: string) => void): () => void {
    return this.on(noticeEvent, ({ text }) => listener(text));
  }

  onEnd(listener: (ending: Ending) => void): () => void {
    return this.link.ended.on(this.faults.guard(listener));
  }

  on<Payload extends z.ZodType>(
    event: Message<Payload>,
    listener: (payload: z.output<Payload>) => void,
  ): () => void {
    return this.inbox.on(
      event.type,
      this.faults.guard((payload: unknown) => listener(event.payload.parse(payload))),
    );
  }

  /** Resolves once the state shows the result. Rejects with the server's reason. */
  async request<Payload extends z.ZodType>(
    request: Message<Payload>,
    payload: z.input<Payload>,
  ): Promise<void> {
    if (this.status !== 'online') throw new Refusal('You are not connected to the island.');
    await this.room.request(request.type, payload).catch((cause: unknown) => {
      const { reason } = cause as { reason?: unknown };
      throw new Refusal(typeof reason === 'string' ? reason : 'The server did not answer.', { cause });
    });
  }

  /** `slot` picks among the places that an item such as a ring could go. */
  equip(uid: string, slot?: Slot): Promise<void> {
    return this.request(equipRequest, { uid, slot });
  }

  unequip(slot: Slot): Promise<void> {
    return this.request(unequipRequest, { slot });
  }

  /** Runs a dev command, such as 'hurt 20'. */
  command(line: string): Promise<void> {
    return this.request(commandRequest, { line });
  }

  leave(): Promise<void> {
    this.inbox.confirm();
    return this.link.leave();
  }

  private get newestMs(): number {
    return this.room.clock.lastServerTime();
  }

  private get latestPatch(): PatchTimes {
    return { timeMs: this.newestMs, previousMs: -Infinity };
  }

  /** Undefined until that map has loaded. */
  private surroundingsAt(map: number, roomMs: number): Surroundings | undefined {
    const island = this.maps.get(map);
    const { data, featureStep, state } = this;
    return (
      island && {
        world: data.world,
        island,
        featureStep,
        waterLevel: this.water.levelAt(roomMs, island, state),
      }
    );
  }

  /** Makes `island` the map that the hero is drawn on. Says whether that is another. */
  private showMap(): boolean {
    const before = this.island;
    this.island = this.maps.get(this.crowd.predictor.shownMap) ?? before;
    this.waterLevel = this.water.levelAt(this.roomMs, this.island, this.state);
    if (this.island !== before) this.record();
    return this.island !== before;
  }

  private record(patch = this.latestPatch): void {
    this.bag = this.belongings.bag(this.own);
    for (const { select, tracker } of this.followings) tracker.record(select(this.state), patch, this.island);
    this.crowd.record(patch, this.island);
  }
}
