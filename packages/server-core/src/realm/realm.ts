import type { InputAPI } from '@colyseus/core';
import {
  GameEvent,
  NO_WATER,
  STEP_MS,
  kindOfMap,
  waterLevelAt,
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
import { withinSeconds } from '../faults/index.ts';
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
import { nearbyMaps } from './nearby-maps.ts';
import type { EnginePlayer } from './player.ts';
import { PoseHistory } from './pose-history.ts';
import type { Player } from './public-player.ts';
import type { Command, Realm, SharedServices } from './public-realm.ts';
import { SwitchBoard } from './switches.ts';
import type { EngineSystem, RunningSystem } from './system.ts';
import { Timers } from './timers.ts';
import type { Travel } from './travel.ts';

/** Longer than a write waits for the database, and short enough to leave a shutdown time to close it. */
const DISPOSE_SECONDS = 5;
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

  private readonly surroundings: readonly Surroundings[];
  private readonly stepSurroundings: readonly Required<Surroundings>[];
  private readonly timers: Timers;
  private readonly mail: Mail;
  private running: readonly RunningSystem[] = [];
  private ticking: readonly RunningSystem[] = [];
  private readonly byHook = new Map<keyof EngineSystem, readonly RunningSystem[]>();
  private level: number;
  private waterCourse: WaterCourse | undefined;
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
    this.level = this.island.water?.lowLevel ?? NO_WATER;
    this.commands = new Commands(services.faults);
    this.featureStep = createFeatureStep(services.features, this.world, services.faults);
    const { world, featureStep, switches } = this;
    this.stepSurroundings = this.maps.map((map) => {
      const waterLevel = map.water?.lowLevel ?? NO_WATER;
      return { world, island: map, featureStep, waterLevel, switches, tick: 0 };
    });
    const tickNow = () => this.tick;
    this.surroundings = this.stepSurroundings.map((around, index) =>
      index === 0
        ? this
        : {
            ...around,
            get tick() {
              return tickNow();
            },
          },
    );
    this.kept = new KeptState(services.log);
    this.bonuses = new Bonuses(this);
    this.appearances = new Appearances(this);
    this.timers = new Timers(services.faults);
    this.mail = new Mail(this);
  }

  get systems(): readonly RunningSystem[] {
    return this.running;
  }

  /** Set by the room, once they have started. */
  set systems(systems: readonly RunningSystem[]) {
    this.running = systems;
    this.ticking = systems.filter(({ running }) => running.tick || running.tickPlayer);
    this.byHook.clear();
  }

  get waterLevel(): number {
    return this.level;
  }

  set waterLevel(level: number) {
    if (level !== NO_WATER) checkCoordinate('The water level', level);
    this.level = level;
  }

  get nowMs(): number {
    return this.tick * STEP_MS;
  }

  around({ map = 0 }: { map?: number | undefined }): Surroundings {
    return this.surroundings[map]!;
  }

  /** For a step at a hero's own tick. The next call reuses the result. */
  aroundAt({ map }: { map: number }, tick: number): Surroundings {
    const around = this.stepSurroundings[map]!;
    around.tick = tick;
    if (map === 0)
      around.waterLevel = this.waterCourse
        ? waterLevelAt(this.waterCourse, (tick * STEP_MS) / 1000)
        : this.level;
    return around;
  }

  advance(): void {
    this.tick++;
    if (this.waterCourse) this.level = waterLevelAt(this.waterCourse, this.nowMs / 1000);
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
    this.waterCourse = checked;
    this.state.waterCourse = JSON.stringify(this.waterCourse);
    this.waterLevel = waterLevelAt(this.waterCourse, this.nowMs / 1000);
  }

  createEvent<Args extends unknown[] = []>(): GameEvent<Args> {
    return new GameEvent(this.services.faults);
  }

  /** In the order in which they started. */
  systemsWith(hook: keyof EngineSystem): readonly RunningSystem[] {
    let systems = this.byHook.get(hook);
    if (!systems) this.byHook.set(hook, (systems = this.running.filter(({ running }) => running[hook])));
    return systems;
  }

  /** Each system has its `tick` and then its `tickPlayer`, before the next has either. */
  tickSystems(): void {
    const { faults } = this.services;
    for (const { feature, running } of this.ticking) {
      if (running.tick) faults.run(feature, () => running.tick?.());
      if (running.tickPlayer)
        faults.runEach(feature, this.players.values(), (player) => running.tickPlayer?.(player));
    }
  }

  /** Calls one hook of each system that has it. One that throws is named in the log, and the rest go on. */
  callSystems(hook: keyof EngineSystem, call: (system: EngineSystem) => unknown): void {
    for (const { feature, running } of this.systemsWith(hook))
      this.services.faults.run(feature, () => call(running));
  }

  /** Resolves once each system has closed, has failed to, or has run out of time. */
  async disposeSystems(): Promise<void> {
    await Promise.allSettled(
      this.running.map(async ({ feature, running }) =>
        this.services.faults.run(feature, () =>
          withinSeconds(DISPOSE_SECONDS, 'dispose', running.dispose?.()),
        ),
      ),
    );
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
}
