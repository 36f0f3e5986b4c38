import type { InputAPI } from '@colyseus/core';
import {
  GameEvent,
  NO_WATER,
  STEP_MS,
  waterLevelAt,
  type Place,
  type WaterCourse,
  type World,
} from '@tidewake/schema';
import {
  noticeEvent,
  waterCourse,
  type Contract,
  type Feature,
  type FeatureFaults,
  type GameData,
  type HeroInput,
  type RoomState,
  type Message,
  type PackedPose,
} from '@tidewake/schema/internal';
import { isWithin, type GameMap, type ItemTable, type Surroundings } from '@tidewake/sim';
import { createFeatureStep, type FeatureStep } from '@tidewake/sim/internal';
import type { z } from 'zod';
import { checkSendable } from '../colyseus/message-size.ts';
import { withinSeconds } from '../faults/index.ts';
import type { Log, Metrics } from '../observe/index.ts';
import type { Storage } from '../storage/index.ts';
import { Commands } from './commands.ts';
import { checkCoordinate } from './guard-numbers.ts';
import { KeptState } from './keep.ts';
import { Mail } from './mail.ts';
import { nearbyMaps } from './nearby-maps.ts';
import type { Player } from './player.ts';
import { PoseHistory } from './pose-history.ts';
import type { RunningSystem, System } from './system.ts';

/** Longer than a write waits for the database, and short enough to leave a shutdown time to close it. */
const DISPOSE_SECONDS = 5;
/** They are sent to every player as one text. */
const MOST_KEYFRAMES = 4096;

/** What every island of one process shares. */
export interface Services {
  data: GameData;
  /** By index. */
  maps: readonly GameMap[];
  items: ItemTable;
  storage: Storage;
  log: Log;
  metrics: Metrics;
  features: readonly Feature[];
  contract: Contract;
  faults: FeatureFaults;
}

/** Resolving confirms it to the player. A thrown `Refusal` is the reason that they are given. */
export type Handler<Payload> = (player: Player, payload: Payload) => void | Promise<void>;

export interface Command {
  usage: string;
  run: Handler<string[]>;
}

/** One room as its systems see it. As `Surroundings`, it is the first map. */
export class Realm implements Surroundings {
  readonly world: World;
  /** The first map. */
  readonly island: GameMap;
  readonly maps: readonly GameMap[];
  readonly players = new Map<string, Player>();
  readonly featureStep: FeatureStep;
  readonly history = new PoseHistory();
  /** Dev commands, by their first word. */
  readonly commands: Map<string, Command>;
  /** The `view()` maps of the state whose entries are shown to the players near them. Add to it in `setup`. */
  readonly nearby: ReadonlyMap<string, PackedPose>[] = nearbyMaps();
  /** The same, for entries that never move once they are in the map. They cost almost nothing. */
  readonly nearbyFixed: ReadonlyMap<string, PackedPose>[] = nearbyMaps();
  readonly requests = new Map<string, { payload: z.ZodType; handle: Handler<never>; feature?: string }>();
  /** Steps since the room opened. */
  tick = 0;
  /** The server is stopping, so whoever leaves now has not chosen to. */
  closing = false;

  private readonly surroundings: readonly Surroundings[];
  private readonly kept: KeptState;
  private readonly mail: Mail;
  private running: readonly RunningSystem[] = [];
  private readonly byHook = new Map<keyof System, readonly RunningSystem[]>();
  private level: number;
  private waterCourse: WaterCourse | undefined;
  private patchWaiters: (() => void)[] = [];

  constructor(
    readonly services: Services,
    readonly state: RoomState,
    readonly inputs: InputAPI<HeroInput>,
  ) {
    this.world = services.data.world;
    this.maps = services.maps;
    this.island = services.maps[0]!;
    this.level = this.island.water?.lowLevel ?? NO_WATER;
    this.commands = new Commands(services.faults);
    this.featureStep = createFeatureStep(services.features, this.world, services.faults);
    const { world, featureStep } = this;
    this.surroundings = this.maps.map((island) =>
      island.index === 0
        ? this
        : { world, island, featureStep, waterLevel: island.water?.lowLevel ?? NO_WATER },
    );
    this.kept = new KeptState(services.log);
    this.mail = new Mail(this);
  }

  get systems(): readonly RunningSystem[] {
    return this.running;
  }

  /** Set by the room, once they have started. */
  set systems(systems: readonly RunningSystem[]) {
    this.running = systems;
    this.byHook.clear();
  }

  /** Of the first map. `NO_WATER` if that is dry. */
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

  /** The map that something is on, such as a hero's `motion`, with its water. */
  around({ map = 0 }: { map?: number | undefined }): Surroundings {
    return this.surroundings[map]!;
  }

  advance(): void {
    this.tick++;
    if (this.waterCourse) this.level = waterLevelAt(this.waterCourse, this.nowMs / 1000);
  }

  /** Sets how the first map's water moves from now on. Clients are sent the keyframes, and predict by them. */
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

  /** Something for a feature to tell those that require it. A listener that throws is named, and the rest still hear. */
  createEvent<Args extends unknown[] = []>(): GameEvent<Args> {
    return new GameEvent(this.services.faults);
  }

  /** Calls one hook of each system that has it. One that throws is named in the log, and the rest go on. */
  callSystems(hook: keyof System, call: (system: System) => unknown): void {
    if (!this.byHook.has(hook))
      this.byHook.set(
        hook,
        this.running.filter(({ running }) => running[hook]),
      );
    for (const { feature, running } of this.byHook.get(hook)!)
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

  /** Handles one kind of request, whose payload has passed its schema. */
  answer<Payload extends z.ZodType>(request: Message<Payload>, handle: Handler<z.output<Payload>>): void {
    if (this.requests.has(request.type)) throw new Error(`The request "${request.type}" is answered already`);
    this.requests.set(request.type, {
      payload: request.payload,
      handle,
      feature: this.services.faults.running,
    });
  }

  /**
   * State for each hero that follows them to another island or process, and through a restart. It is plain JSON,
   * with a default for every field. Count a duration in steps left: another island has another `tick`.
   */
  keep<Schema extends z.ZodObject>(name: string, schema: Schema): (player: Player) => z.output<Schema> {
    return this.kept.declare(name, schema);
  }

  /** The feature that keeps that name, if it is not the engine. */
  keeperOf(name: string): string | undefined {
    return this.kept.ownerOf(name);
  }

  /** A player who is away hears it on their return. */
  tell<Payload extends z.ZodType>(player: Player, event: Message<Payload>, payload: z.input<Payload>): void {
    checkSendable(event.type, payload, 'one');
    this.mail.send(player, event.type, payload);
  }

  /** Only those who are connected now hear it. */
  announce<Payload extends z.ZodType>(event: Message<Payload>, payload: z.input<Payload>): void {
    checkSendable(event.type, payload);
    for (const { client } of this.players.values()) client?.send(event.type, payload);
  }

  /** Only those who are connected now, and near enough to see a place, hear it. */
  announceNear<Payload extends z.ZodType>(
    place: Place,
    event: Message<Payload>,
    payload: z.input<Payload>,
    except?: Player,
  ): void {
    checkSendable(event.type, payload);
    const { radius, slack } = this.world.view;
    for (const player of this.players.values()) {
      if (player !== except && isWithin(radius + slack, place, player.motion))
        player.client?.send(event.type, payload);
    }
  }

  notify(player: Player, text: string): void {
    this.tell(player, noticeEvent, { text });
  }

  /** Resolves once every change made so far has been sent. */
  nextPatch(): Promise<void> {
    return new Promise((resolve) => this.patchWaiters.push(resolve));
  }

  patchSent(): void {
    for (const resolve of this.patchWaiters.splice(0)) resolve();
  }
}

/** Something that all islands of one process share, such as a cache: made on first use. */
export function perProcess<Shared extends object>(
  create: (services: Services) => Shared,
): (realm: Realm) => Shared {
  const made = new WeakMap<Services, Shared>();
  return ({ services }) => {
    if (!made.has(services)) made.set(services, create(services));
    return made.get(services)!;
  };
}
