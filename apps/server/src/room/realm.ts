import { EventEmitter } from 'node:events';
import type { InputAPI, Rewind } from '@colyseus/core';
import {
  STEP_MS,
  noticeEvent,
  type GameData,
  type HeroInput,
  type IslandState,
  type Message,
  type PackedPose,
  type SnapReason,
  type Vec2,
  type World,
} from '@tidewake/schema';
import { tideAt, type Ebb, type Island, type ItemTable, type Surroundings, type Tide } from '@tidewake/sim';
import type { z } from 'zod';
import type { Log, Metrics } from '../observe/index.ts';
import type { Storage, Transaction } from '../storage/index.ts';
import { KeptState } from './keep.ts';
import { Mail } from './mail.ts';
import type { Player } from './player.ts';

/** What every island of one process shares. */
export interface Services {
  data: GameData;
  island: Island;
  items: ItemTable;
  storage: Storage;
  log: Log;
  metrics: Metrics;
}

/** What systems tell each other, so that none has to import another. */
export interface RealmEvents {
  /** `seenMs` is the room's time that was on the player's screen, for `rewind.at`. */
  swing: [player: Player, seenMs: number];
  snap: [player: Player, reason: SnapReason];
  /** The water starts to fall, or the island has just opened. */
  ebb: [ebb: Ebb];
  /** It is high water. */
  flood: [];
  /** A hero has killed a foe. */
  defeat: [at: Vec2];
  /** A deposit is being written. Writes passed to `also` commit with it or not at all. */
  banking: [amount: number, also: (write: (transaction: Transaction) => Promise<void>) => void];
  banked: [player: Player];
}

/** Resolving confirms it to the player. A thrown `Refusal` is the reason that they are given. */
export type Handler<Payload> = (player: Player, payload: Payload) => void | Promise<void>;

export interface Command {
  usage: string;
  run: Handler<string[]>;
}

/** One island as its systems see it. */
export class Realm implements Surroundings {
  readonly world: World;
  readonly island: Island;
  readonly players = new Map<string, Player>();
  readonly events = new EventEmitter<RealmEvents>();
  /** Dev commands, by their first word. */
  readonly commands = new Map<string, Command>();
  /** The `view()` maps of the state whose entries are shown to the players near them. */
  readonly nearby: ReadonlyMap<string, PackedPose>[] = [];
  readonly requests = new Map<string, { payload: z.ZodType; handle: Handler<never> }>();
  /** Steps since the room opened. */
  tick = 0;
  tide: Tide;
  /** The server is stopping, so whoever leaves now has not chosen to. */
  closing = false;

  private readonly kept: KeptState;
  private readonly mail: Mail;
  private patchWaiters: (() => void)[] = [];

  constructor(
    readonly services: Services,
    readonly state: IslandState,
    readonly inputs: InputAPI<HeroInput>,
    readonly rewind: Rewind,
  ) {
    this.world = services.data.world;
    this.island = services.island;
    this.tide = tideAt(0, this.world.tide);
    this.kept = new KeptState(services.log);
    this.mail = new Mail(this);
  }

  get nowMs(): number {
    return this.tick * STEP_MS;
  }

  get waterLevel(): number {
    return this.tide.level;
  }

  advance(): void {
    this.tick++;
    this.tide = tideAt(this.nowMs / 1000, this.world.tide, this.state.tideMode);
  }

  /** Handles one kind of request, whose payload has passed its schema. */
  answer<Payload extends z.ZodType>(request: Message<Payload>, handle: Handler<z.output<Payload>>): void {
    this.requests.set(request.type, { payload: request.payload, handle });
  }

  /**
   * State for each hero that follows them to another island or process, and through a restart. It is plain JSON,
   * with a default for every field. Count a duration in steps left: another island has another `tick`.
   */
  keep<Schema extends z.ZodObject>(name: string, schema: Schema): (player: Player) => z.output<Schema> {
    return this.kept.declare(name, schema);
  }

  /** A player who is away hears it on their return. */
  tell<Payload extends z.ZodType>(player: Player, event: Message<Payload>, payload: z.input<Payload>): void {
    this.mail.send(player, event.type, payload);
  }

  /** Only those who are connected now hear it. */
  announce<Payload extends z.ZodType>(event: Message<Payload>, payload: z.input<Payload>): void {
    for (const { client } of this.players.values()) client?.send(event.type, payload);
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
