import type { InputAPI } from '@colyseus/core';
import {
  GameEvent,
  STEP_MS,
  kindOfMap,
  type Place,
  type Text,
  type WaterCourse,
  type World,
} from '@tidewake/schema';
import {
  inEnglish,
  noticeEvent,
  waterCourse,
  type Contract,
  type Feature,
  type FeatureFaults,
  type GameData,
  type HeroInput,
  type RoomState,
  type Message,
} from '@tidewake/schema/internal';
import { bindMap, isWithin, type GameMap, type Surroundings } from '@tidewake/sim';
import { createFeatureStep, type FeatureStep } from '@tidewake/sim/internal';
import type { z } from 'zod';
import { checkSendable } from '../colyseus/message-size.ts';
import type { Metrics } from '../observe/index.ts';
import type { RoomAccess } from './room-access.ts';
import type { Storage } from '../storage/index.ts';
import type { AnsweredRequest } from './answer.ts';
import { Appearances } from './appearances.ts';
import { Bonuses } from './bonuses.ts';
import { Commands } from './commands.ts';
import { checkCoordinate } from './guard-numbers.ts';
import { KeptState } from './keep.ts';
import { Mail } from './mail.ts';
import { MapSurroundings } from './map-surroundings.ts';
import { nearbyMaps } from './nearby-maps.ts';
import type { EnginePlayer } from './player.ts';
import { PoseHistory } from './pose-history.ts';
import type { Player } from './public-player.ts';
import type { Command, Realm, SharedServices } from './public-realm.ts';
import { SwitchBoard } from './switches.ts';
import { Systems } from './systems.ts';
import { Timers } from './timers.ts';
import type { Travel } from './travel.ts';

/** They are sent to every player as one text. */
const MOST_KEYFRAMES = 4096;

/** What every room of one process shares. */
export interface Services extends SharedServices {
  data: GameData;
  /** By index. */
  maps: readonly GameMap[];
  storage: Storage;
  metrics: Metrics;
  features: readonly Feature[];
  contract: Contract;
  faults: FeatureFaults;
}

/** A realm, with the controls that only the room and the engine's own systems use. */
export class EngineRealm implements Realm, Surroundings {
  readonly world: World;
  readonly island: GameMap;
  readonly maps: readonly GameMap[];
  readonly liveMaps: readonly GameMap[];
  readonly players = new Map<string, EnginePlayer>();
  readonly featureStep: FeatureStep;
  readonly kept: KeptState;
  readonly bonuses: Bonuses;
  readonly appearances: Appearances;
  readonly switches: SwitchBoard;
  readonly systems: Systems;
  readonly history = new PoseHistory(this);
  readonly commands: Map<string, Command>;
  readonly nearby = nearbyMaps();
  readonly nearbyFixed = nearbyMaps();
  readonly requests = new Map<string, AnsweredRequest>();
  /** Set by the room, before the systems start. */
  room!: RoomAccess;
  /** Set by the roster. */
  travel!: Travel;
  tick = 0;
  /** The server is stopping, so whoever leaves now has not chosen to. */
  closing = false;
  /** The packed reason, once a feature has closed the room. */
  closingReason: string | undefined;

  /**
   * By map: at the room's tick, and at the tick of the hero who is being stepped. Only maps that have been asked for
   * are here, so that a tick costs nothing for the others.
   */
  private readonly surroundings = new Map<number, Record<'now' | 'step', MapSurroundings>>();
  private readonly timers: Timers;
  private readonly mail: Mail;
  private patchWaiters: (() => void)[] = [];

  constructor(
    readonly services: Services,
    readonly state: RoomState,
    readonly inputs: InputAPI<HeroInput>,
    readonly kind: string | undefined,
  ) {
    this.world = services.data.world;
    this.switches = new SwitchBoard(this, services.maps);
    this.maps = services.maps.map((map) => bindMap(map, this));
    this.liveMaps = this.maps.filter(({ id }) => kindOfMap(this.world, id) === kind);
    this.island = this.maps[0]!;
    this.commands = new Commands(services.faults);
    this.featureStep = createFeatureStep(services.features, this.world, services.faults);
    this.systems = new Systems(services.faults);
    this.kept = new KeptState(services.log);
    this.bonuses = new Bonuses(this);
    this.appearances = new Appearances(this);
    this.timers = new Timers(services.faults);
    this.mail = new Mail(this);
  }

  get waterLevel(): number {
    return this.surroundingsOf(0).now.waterLevel;
  }

  get nowMs(): number {
    return this.tick * STEP_MS;
  }

  around({ map = 0 }: { map?: number | undefined }): Surroundings {
    return this.surroundingsOf(map).now;
  }

  /** For a step at a hero's own tick. The next call reuses the result. */
  aroundAt({ map }: { map: number }, tick: number): Surroundings {
    return this.surroundingsOf(map).step.setTick(tick);
  }

  advance(): void {
    this.tick++;
    for (const { now } of this.surroundings.values()) now.setTick(this.tick);
    this.timers.advance();
  }

  after(seconds: number, callback: () => unknown): () => void {
    return this.timers.after(seconds, callback);
  }

  moveWater(course: WaterCourse): void {
    if (!this.island.water)
      throw new Error('This map has no water to move. Give it some in the "map.water" hook');
    const checked = waterCourse.parse(course);
    for (const { level } of checked.keyframes) checkCoordinate('The water level', level);
    if (checked.keyframes.length > MOST_KEYFRAMES)
      throw new RangeError(`The water can have ${MOST_KEYFRAMES} keyframes. Move it again for the rest`);
    this.state.waterCourse = JSON.stringify(checked);
    for (const around of Object.values(this.surroundingsOf(0))) around.moveWater(checked);
  }

  createEvent<Args extends unknown[] = []>(): GameEvent<Args> {
    return new GameEvent(this.services.faults);
  }

  answer<Payload extends z.ZodType, Reply extends z.ZodType>(
    request: Message<Payload, Reply>,
    handle: (player: EnginePlayer, payload: z.output<Payload>) => unknown,
  ): void {
    if (this.requests.has(request.type)) throw new Error(`The request "${request.type}" is answered already`);
    this.requests.set(request.type, { ...request, handle, feature: this.services.faults.running });
  }

  keep<Schema extends z.ZodObject>(
    name: string,
    schema: Schema,
    { resetOnLogout = false } = {},
  ): (player: Player) => z.output<Schema> {
    return this.kept.declare(name, schema, resetOnLogout);
  }

  tell<Payload extends z.ZodType>(
    player: EnginePlayer,
    event: Message<Payload>,
    payload: z.input<Payload>,
  ): void {
    checkSendable(event.type, payload, 'one');
    this.mail.send(player, event.type, payload);
  }

  announce<Payload extends z.ZodType>(event: Message<Payload>, payload: z.input<Payload>): void {
    checkSendable(event.type, payload);
    for (const { client } of this.players.values()) client?.send(event.type, payload);
  }

  announceNear<Payload extends z.ZodType>(
    place: Place,
    event: Message<Payload>,
    payload: z.input<Payload>,
    except?: EnginePlayer,
  ): void {
    checkSendable(event.type, payload);
    const { radius, slack } = this.world.view;
    for (const player of this.players.values()) {
      if (player !== except && isWithin(radius + slack, place, player.motion))
        player.client?.send(event.type, payload);
    }
  }

  notify(player: EnginePlayer, said: Text | string): void {
    this.tell(
      player,
      noticeEvent,
      typeof said === 'string' ? { text: said } : { text: inEnglish(said), source: said },
    );
  }

  /** Resolves once every change made so far has been sent. */
  nextPatch(): Promise<void> {
    return new Promise((resolve) => this.patchWaiters.push(resolve));
  }

  patchSent(): void {
    for (const resolve of this.patchWaiters.splice(0)) resolve();
  }

  private surroundingsOf(index: number): Record<'now' | 'step', MapSurroundings> {
    let both = this.surroundings.get(index);
    if (!both) {
      const create = () => new MapSurroundings(this, this.maps[index]!).setTick(this.tick);
      this.surroundings.set(index, (both = { now: create(), step: create() }));
    }
    return both;
  }
}
