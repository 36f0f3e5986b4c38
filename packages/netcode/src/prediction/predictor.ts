import type { InputHandle } from '@colyseus/sdk';
import { STEP_MS, TICK_HZ, type Motion, type Own } from '@tidewake/schema';
import {
  BUTTONS,
  MOST_PENDING_INPUTS,
  buttonsOf,
  BANKED_STEPS,
  TICK_WINDOW,
  type GameData,
  type HeroInput,
} from '@tidewake/schema/internal';
import { groundDistance, type Surroundings } from '@tidewake/sim';
import { NO_INPUT, isReleased } from '@tidewake/sim/internal';
import { Outbox } from '../colyseus/outbox.ts';
import type { PoseView } from '../interpolation/track.ts';
import type { GameRoom } from '../room.ts';
import { ArrivalClock } from './arrival-clock.ts';
import { HeldIntent } from './intent.ts';
import { OwnPicture } from './own-picture.ts';
import { Reconciler, type News, type SurroundingsAt } from './reconciler.ts';
import { Rest } from './rest.ts';

/** A longer gap between frames is a hidden tab and not a slow machine. */
const AWAY_MS = 1000;
/** A hero who rejoins within this of where they were is in the same place, and the difference is eased. */
const SAME_PLACE_UNITS = 1;
/** With more unanswered inputs than this the link has stalled, and the server will take few of their steps. */
const STALL_INPUTS = TICK_HZ;
const STEPS_PER_SEEN_TIME = 15;
/** Steps that are this many ticks late skip ahead. A skipped tick has no input, which matters only if something is held. */
const LATE_TICKS = { released: 1.5, held: 4 };
/** Steps that are this many ticks early are slowed by this factor. */
const EARLY = { ticks: 1.5, slowing: 1.04 };
/** No link that is still open has been silent for longer, so a laptop that wakes does not step through its sleep. */
const MOST_UNHEARD_TICKS = 8 * TICK_HZ;

export interface LinkTimes {
  /** The room's time on the player's screen. */
  seenMs: number;
  pingMs: number;
}
export type Cut = 'snap' | 'arrival' | undefined;

/**
 * Sends one input a step unless the hero is at rest, and runs each at once. Each is for the tick at which it will reach
 * the server.
 */
export class Predictor {
  readonly intent: HeldIntent;
  readonly picture = new OwnPicture();
  /** How far the server has moved the hero from the prediction, in all. */
  correctedUnits = 0;

  /** The map that the hero is drawn on. It changes once the one that they are really on has loaded. */
  shownMap = 0;
  private shownCrossings = 0;
  private room!: GameRoom;
  private own!: Own;
  private input!: InputHandle<HeroInput>;
  private outbox!: Outbox;
  private reconciler!: Reconciler;
  private clock!: ArrivalClock;
  private shownSnaps = 0;
  private arriving = false;
  private stepCount = 0;
  /** The last that had been answered a frame ago. */
  private answeredInput = 0;
  private readonly rest: Rest;
  /** The first input after the latest rest, which may be yet to come. */
  private wakingInput = 0;
  private needsReplay = false;
  private isNewRoom = true;
  /** Time has passed with no steps, so the next one skips to its tick. */
  private hasLostTime = true;
  private readonly buttons: readonly string[];
  private readonly featureButtons: readonly string[];

  constructor(
    room: GameRoom,
    own: Own,
    { buttons, numbers }: Pick<GameData, 'buttons' | 'numbers'>,
    private readonly surroundingsAt: SurroundingsAt,
  ) {
    this.buttons = buttons;
    this.intent = new HeldIntent(buttons, numbers);
    this.rest = new Rest(buttons, Object.keys(numbers));
    this.featureButtons = buttons.slice(BUTTONS.length);
    this.attach(room, own);
    this.takeAsShown(own.motion);
    this.picture.cut(this.reconciler, undefined);
  }

  get motion(): Motion {
    return this.reconciler.motion;
  }

  /** The hero is on a map that has not loaded yet. */
  get isAway(): boolean {
    return this.motion.map !== this.shownMap;
  }

  /** The server has no input of this hero's to answer, as far as is known, and so may have nothing to send. */
  get isResting(): boolean {
    return this.input.lastProcessed < this.wakingInput;
  }

  private get news(): News {
    const roomTick = Math.round(this.room.clock.lastServerTime() / STEP_MS);
    return { own: this.own, answered: this.input.lastProcessed, roomTick };
  }

  /** Of the next step. */
  private get surroundings(): Surroundings | undefined {
    return this.surroundingsAt(this.motion.map, this.reconciler.tick + 1);
  }

  private takeAsShown(motion: Motion): void {
    this.shownSnaps = motion.snaps;
    this.shownMap = motion.map;
    this.shownCrossings = motion.crossings;
  }

  /** Carries on after a rejoin, where a change of place is an arrival. A hero who joined afresh has missed no snap. */
  reattach(room: GameRoom, own: Own, sameVisit: boolean): void {
    const { motion: truth } = own;
    // The same room has carried a rider just as this client has.
    const ridesOn = room.roomId === this.room.roomId && truth.mover >= 0 && truth.mover === this.motion.mover;
    this.arriving ||= !ridesOn && groundDistance(this.motion, truth) > SAME_PLACE_UNITS;
    if (!sameVisit) this.shownSnaps = truth.snaps;
    this.attach(room, own);
  }

  /**
   * Call with each patch.
   * @param hasWorldChanged whether it has news of a switch or the water
   */
  hear(roomMs: number, hasWorldChanged: boolean): void {
    this.clock.hear(roomMs);
    this.needsReplay ||= hasWorldChanged;
  }

  /** Moves the picture to this time. If it cut to get there, returns why. */
  update(nowMs: number, { seenMs, pingMs }: LinkTimes): Cut {
    const { picture, reconciler } = this;
    const { smoother } = picture;
    this.reconcile(nowMs);
    this.clock.update(nowMs, pingMs);
    const isFirstFrame = smoother.arrivesMs === -Infinity;
    this.dropBacklog(nowMs);
    // The motion that a room starts a client with is some ticks old.
    if (this.isNewRoom) this.keepTime();
    this.isNewRoom = false;

    const around = this.surroundings;
    // The frame that first shows a map may be slow, and the hero stays safe until an input says that it is on screen.
    const crossings = this.isAway ? (this.motion.crossings - 1) & 0xff : this.motion.crossings;
    const cut = around ? this.catchUp() : undefined;
    this.input.data.crossings = crossings;
    if (cut || !around || isFirstFrame) picture.cut(reconciler, around);
    else this.correctedUnits += picture.correct(reconciler, around);
    if (this.input.sentCount - this.answeredInput > STALL_INPUTS) smoother.easeGently();
    this.answeredInput = this.input.lastProcessed;

    // A new decision takes the next step early, so that it shows in this very frame.
    const urgent = this.intent.isUrgent(this.input.data);
    if (urgent && smoother.leadMs <= STEP_MS) this.step(nowMs, seenMs);
    while (smoother.arrivesMs <= nowMs) {
      smoother.advanceTo(smoother.arrivesMs);
      this.step(nowMs, seenMs);
    }
    this.outbox.flush(urgent);
    picture.advanceTo(nowMs, reconciler);
    return cut;
  }

  /** Where the hero is drawn, facing as their latest step left them. */
  read(out: PoseView): void {
    this.picture.read(this.reconciler, out);
  }

  private reconcile(nowMs: number): void {
    const taken = this.reconciler.reconcile(this.news);
    if (taken) this.clock.noteAnswer(nowMs, taken.sentMs, this.room.clock.lastServerTime());
    if (this.needsReplay) this.reconciler.replay();
    this.needsReplay = false;
  }

  /** Shows any snap or crossing that has not been shown yet. */
  private catchUp(): Cut {
    const { snaps, crossings } = this.motion;
    const crossed = this.isAway || crossings !== this.shownCrossings;
    const cut = snaps === this.shownSnaps ? (crossed || this.arriving ? 'arrival' : undefined) : 'snap';
    // The way that the player was heading means nothing on the other side of a door.
    if (crossed) this.intent.set({ move: { x: 0, z: 0 }, aim: { x: 0, z: 0 } });
    this.takeAsShown(this.motion);
    this.arriving = false;
    return cut;
  }

  private attach(room: GameRoom, own: Own): void {
    this.room = room;
    this.own = own;
    this.input = room.input<HeroInput>();
    // An input that is made by reflection has no defaults.
    Object.assign(this.input.data, NO_INPUT, { seenMs: 0, crossings: 0, tickOffset: 0 });
    this.wakingInput = 0;
    this.isNewRoom = this.hasLostTime = true;
    this.rest.wake();
    this.outbox = new Outbox(room);
    this.clock = new ArrivalClock(room.clock.lastServerTime());
    this.reconciler = new Reconciler(this.news, this.surroundingsAt);
  }

  /** A slow frame makes up as many steps as the server banks. The hero takes any others with no input. */
  private dropBacklog(nowMs: number): void {
    const { smoother } = this.picture;
    const overdueMs = nowMs - smoother.arrivesMs;
    const bankMs = (BANKED_STEPS - 0.5) * STEP_MS;
    if (overdueMs <= bankMs && overdueMs >= -AWAY_MS) return;
    smoother.resume(Math.abs(overdueMs) > AWAY_MS ? nowMs : nowMs - bankMs);
    this.hasLostTime = true;
  }

  private step(nowMs: number, seenMs: number): void {
    const { input, reconciler } = this;
    this.intent.writeTo(input.data);
    const stepMs = this.keepTime();
    const around = this.surroundings;
    const rested = this.rest.skip(input.data, this.motion, around);
    if (rested) {
      reconciler.restAs(rested);
      this.wakingInput = input.sentCount + 1;
      this.stepCount = 0;
      this.outbox.flush(true);
    } else this.send(nowMs, seenMs);
    this.picture.extend(reconciler, around, stepMs);
  }

  /**
   * Keeps the next step near the tick at which its input will arrive, and gives its length. Steps are never hurried,
   * since the server would drop the extra inputs.
   */
  private keepTime(): number {
    const { reconciler, input } = this;
    const dueTick = Math.min(
      this.clock.tickAt(this.picture.smoother.arrivesMs),
      Math.max(reconciler.tick + 1, this.news.roomTick + MOST_UNHEARD_TICKS),
    );
    const lateTicks = dueTick - (reconciler.tick + 1);
    const tolerance = isReleased(input.data, this.buttons) ? LATE_TICKS.released : LATE_TICKS.held;
    if (this.hasLostTime || lateTicks > tolerance) reconciler.idleUntil(Math.round(dueTick) - 1);
    else if (lateTicks < -TICK_WINDOW.ahead && input.pendingCount === 0)
      reconciler.replay(Math.round(dueTick) - 1);
    this.hasLostTime = false;
    return lateTicks < -EARLY.ticks ? STEP_MS * EARLY.slowing : STEP_MS;
  }

  private send(nowMs: number, seenMs: number): void {
    const { input, reconciler } = this;
    // It changes with every step, so it is sent only with a feature's button, after a rest, and now and then to keep the server in step.
    const isDue = this.stepCount++ % STEPS_PER_SEEN_TIME === 0;
    if (isDue || this.featureButtons.some((button) => buttonsOf(input.data)[button]))
      input.data.seenMs = Math.max(0, Math.round(seenMs));
    input.data.tickOffset = reconciler.tick - input.sentCount;

    const { sentCount } = input;
    if (input.pendingCount < MOST_PENDING_INPUTS) this.outbox.hold(() => input.send());
    if (input.sentCount > sentCount) {
      reconciler.predict(input.sentCount, input.data.toJSON() as HeroInput, nowMs);
      this.rest.sent(input.data);
    } else {
      reconciler.idleUntil(reconciler.tick + 1);
      this.rest.wake();
    }
  }
}
