import { GameEvent, text, type Item, type Motion, type Own, type Slot } from '@tidewake/schema';
import {
  FeatureFaults,
  commandRequest,
  equipRequest,
  noticeEvent,
  ticksPerPatch,
  unequipRequest,
  unshared,
  type Feature,
  type FeatureTypes,
  type GameData,
  type RoomState,
  type Message,
} from '@tidewake/schema/internal';
import type { GameMap, OwnedItem } from '@tidewake/sim';
import { itemTable } from '@tidewake/sim/internal';
import type { z } from 'zod';
import type { HeroView } from './heroes/hero-view.ts';
import { OwnJson } from './own-json.ts';
import type { Connection } from './connection.ts';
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
import { ShownMap } from './shown-map.ts';
import type { SwitchView } from './switches.ts';

/** A longer frame is a hidden tab or a sleeping laptop, and does not count as time without news. */
const LONGEST_FRAME_MS = 250;

interface Following {
  select: (state: RoomState) => ReadonlyMap<string, Tracked>;
  tracker: Tracker<Tracked, EntityView<Tracked>>;
}

/** Joins the link, prediction and interpolation into one `Connection`, which documents the members. */
export class EngineConnection implements Connection {
  readonly items: ReadonlyMap<string, Item>;
  readonly hero: HeroView;
  readonly heroes: ReadonlyMap<string, HeroView>;
  bag: readonly OwnedItem[] = [];
  /** Names a feature that throws in the console, and keeps its listeners from stopping a frame. */
  readonly faults = new FeatureFaults((message, error) => console.error(message, error));

  private readonly crowd: Heroes;
  private readonly inbox: Inbox;
  private readonly mapChanged = new GameEvent<[string]>();
  private readonly followings: Following[] = [];
  private readonly shown: ShownMap;
  private readonly ownJson = new OwnJson();
  private timeline: Timeline;
  private lastFrameMs: number | undefined;

  constructor(
    private readonly link: Link,
    readonly data: GameData,
    maps: Maps,
    start: GameMap,
    features: readonly Feature[],
  ) {
    this.shown = new ShownMap(start, maps, data, features, this.faults);
    this.items = itemTable(data.items.items);
    this.timeline = new Timeline(this.newestMs, this.state.patchesPerSecond);
    this.shown.show(start.index, this.roomMs, this.state);
    this.shown.read(this.state, true);
    this.crowd = new Heroes(link.room, data, (map, tick) => this.shown.surroundingsAt(map, tick, this.state));
    this.shown.tick = this.crowd.predictor.picture.tick;
    this.inbox = new Inbox(link);
    this.hero = this.crowd.own;
    this.heroes = this.crowd.views;
    this.record();

    maps.failed.on(() => this.inbox.notify(text('The next map could not be loaded. Trying again.')));
    link.patched.on(() => {
      const patch = patchTimes(this.newestMs, this.timeline.newestMs, ticksPerPatch(this.state));
      this.timeline.hear(patch);
      this.crowd.predictor.hear(patch.timeMs, this.shown.read(this.state, false));
      this.record(patch);
    });
    link.rejoined.on((room) => {
      this.timeline = new Timeline(this.newestMs, this.state.patchesPerSecond);
      this.shown.read(this.state, true);
      this.crowd.reattach(room);
      for (const { tracker } of this.followings) tracker.forget();
      this.record();
    });
  }

  get room(): GameRoom {
    return this.link.room;
  }

  get state(): RoomState {
    return this.room.state;
  }

  get own(): Own {
    return this.crowd.ownState;
  }

  get motion(): Motion {
    return this.crowd.predictor.motion;
  }

  get island(): GameMap {
    return this.shown.island;
  }

  get waterLevel(): number {
    return this.shown.waterLevel;
  }

  get tick(): number {
    return this.shown.tick;
  }

  get switches(): SwitchView {
    return this.shown.switches;
  }

  get mapId(): string {
    return this.island.id;
  }

  get isLoadingMap(): boolean {
    return this.crowd.predictor.isAway;
  }

  get roomCode(): string {
    return this.link.matchmaker.roomCode;
  }

  get isPrivateRoom(): boolean {
    return this.link.matchmaker.isPrivateRoom;
  }

  get status(): LinkStatus {
    return this.link.status;
  }

  get isStalled(): boolean {
    return this.link.isStalled;
  }

  get pingMs(): number {
    return this.link.pingMs;
  }

  get addedLatencyMs(): number {
    return this.link.addedLatencyMs;
  }

  set addedLatencyMs(ms: number) {
    this.link.addedLatencyMs = ms;
  }

  get roomMs(): number {
    return this.timeline.timeMs;
  }

  get correctedUnits(): number {
    return this.crowd.predictor.correctedUnits;
  }

  get roster(): ReadonlyMap<string, string> {
    return new Map([...this.state.profiles].map(([id, profile]) => [id, profile.name]));
  }

  stored<Types extends FeatureTypes>(feature: Feature<Types>): Types['stored'] {
    return this.ownJson.stored(this.own, feature);
  }

  setIntent(intent: Partial<Intent>): void {
    this.crowd.predictor.intent.set(intent);
  }

  update(nowMs: number = performance.now()): void {
    if (this.status === 'ended' || !Number.isFinite(nowMs)) return;
    const dtMs = Math.min(LONGEST_FRAME_MS, Math.max(0, nowMs - (this.lastFrameMs ?? nowMs)));
    this.lastFrameMs = nowMs;

    this.link.update(dtMs);
    this.inbox.update();
    this.timeline.update(nowMs, dtMs, this.crowd.predictor.isResting);
    const cut = this.crowd.predict(nowMs, { seenMs: this.roomMs, pingMs: this.pingMs });
    this.shown.tick = this.crowd.predictor.picture.tick;
    const hasChanged = this.showMap();
    for (const { tracker } of this.followings) tracker.update(this.roomMs, this.shown, this.hero.position);
    this.crowd.update(this.roomMs, this.shown, cut);
    if (hasChanged) this.mapChanged.emit(this.mapId);
  }

  preloadMap(mapId: string): Promise<boolean> {
    return this.shown.maps.preload(mapId);
  }

  /** For `connect`: a hero who is not on the map where new ones start needs their own before anything is shown. */
  async loadOwnMap(): Promise<void> {
    await this.shown.maps.load(this.crowd.predictor.shownMap);
    this.showMap();
  }

  track<Entity extends Tracked>(
    select: (state: RoomState) => ReadonlyMap<string, Entity>,
  ): ReadonlyMap<string, EntityView<Entity>> {
    const views = new Map<string, EntityView<Entity>>();
    const tracker = new Tracker<Tracked, EntityView<Tracked>>(views, createEntityView, this.data.world);
    tracker.record(select(this.state), this.latestPatch, this.shown);
    this.followings.push({ select, tracker });
    return views;
  }

  onSnap(listener: (snap: Snap) => void): () => void {
    return this.crowd.snapped.on(this.faults.guard(listener));
  }

  onArrival(listener: () => void): () => void {
    return this.crowd.arrived.on(this.faults.guard(listener));
  }

  onMap(listener: (mapId: string) => void): () => void {
    return this.mapChanged.on(this.faults.guard(listener));
  }

  onAppearance(listener: (heroId: string) => void): () => void {
    return this.crowd.dressed.on(this.faults.guard(listener));
  }

  onNotice(listener: (text: string) => void): () => void {
    return this.on(noticeEvent, (notice) => listener(notice.text));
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
      this.faults.guard((payload: unknown) => listener(unshared(event.payload.parse(payload)))),
    );
  }

  request<Payload extends z.ZodType, Reply extends z.ZodType>(
    request: Message<Payload, Reply>,
    payload: z.input<Payload>,
  ): Promise<z.output<Reply>> {
    // The server has already parsed the reply by its schema.
    return this.link.requests.send(request.type, payload) as Promise<z.output<Reply>>;
  }

  equip(uid: string, slot?: Slot): Promise<void> {
    return this.request(equipRequest, { uid, slot });
  }

  unequip(slot: Slot): Promise<void> {
    return this.request(unequipRequest, { slot });
  }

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

  /** Shows the map that the hero is drawn on. Says whether that is another. */
  private showMap(): boolean {
    const hasChanged = this.shown.show(this.crowd.predictor.shownMap, this.roomMs, this.state);
    if (hasChanged) this.record();
    return hasChanged;
  }

  private record(patch = this.latestPatch): void {
    this.bag = this.ownJson.bag(this.own);
    for (const { select, tracker } of this.followings) tracker.record(select(this.state), patch, this.shown);
    this.crowd.record(patch, this.shown);
  }
}
