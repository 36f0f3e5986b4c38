import { Reconciler, type InputHandle } from '@colyseus/sdk';
import { STEP_MS, TICK_HZ, type Motion } from '@tidewake/schema';
import {
  BUTTONS,
  MOST_PENDING_INPUTS,
  buttonsOf,
  isSameMotion,
  BANKED_STEPS,
  type HeroInput,
} from '@tidewake/schema/internal';
import { groundDistance, type Surroundings } from '@tidewake/sim';
import { NO_INPUT, inputFor, stepHero } from '@tidewake/sim/internal';
import { Outbox } from '../colyseus/outbox.ts';
import type { GameRoom } from '../room.ts';
import { CorrectionSmoother } from './correction-smoother.ts';
import { HeldIntent } from './intent.ts';
import { Rest } from './rest.ts';

/** A longer gap between frames is a hidden tab and not a slow machine. */
const AWAY_MS = 1000;
/** A hero who rejoins within this of where they were is in the same place, and the difference is eased. */
const SAME_PLACE_UNITS = 1;
/** With more unanswered inputs than this the link has stalled, and the server will take few of their steps. */
const STALL_INPUTS = TICK_HZ;
const STEPS_PER_SEEN_TIME = 15;

/** Undefined while that map is still loading. */
export type SurroundingsAt = (map: number, roomMs: number) => Surroundings | undefined;
/** The room's time on the player's screen, and at which an input sent now would reach it. */
export interface RoomTimes {
  seenMs: number;
  arrivalMs: number;
}
export type Cut = 'snap' | 'arrival' | undefined;

/** Sends one input a step unless the hero is at rest, runs each at once, and runs the unanswered ones again over what the server says. */
export class Predictor {
  readonly intent: HeldIntent;
  readonly smoother = new CorrectionSmoother();
  /** How far the server has moved the hero from the prediction, in all. */
  correctedUnits = 0;

  /** The map that the hero is drawn on. It changes once the one that they are really on has loaded. */
  shownMap = 0;
  /** Whether the latest step was up or down stairs. */
  isOnStairs = false;
  private shownCrossings = 0;
  private input!: InputHandle<HeroInput>;
  private outbox!: Outbox;
  private reconciler!: Reconciler<Motion, HeroInput>;
  private shownSnaps = 0;
  private arriving = false;
  private stepCount = 0;
  /** The last that had been answered a frame ago. */
  private answeredInput = 0;
  private truth!: Motion;
  private readonly rest: Rest;
  /** The first input after the latest rest, which may be yet to come, and the room's time when it will be stepped. */
  private waking = { input: 0, roomMs: 0 };
  private readonly featureButtons: readonly string[];

  constructor(
    room: GameRoom,
    truth: Motion,
    buttons: readonly string[],
    private readonly surroundingsAt: SurroundingsAt,
  ) {
    this.intent = new HeldIntent(buttons);
    this.rest = new Rest(buttons);
    this.featureButtons = buttons.slice(BUTTONS.length);
    this.attach(room, truth);
    this.takeAsShown(truth);
    this.smoother.cut(truth);
  }

  get motion(): Motion {
    return this.reconciler.state;
  }

  /** The hero is on a map that has not loaded yet. */
  get isAway(): boolean {
    return this.motion.map !== this.shownMap;
  }

  /** The server has no input of this hero's to answer, as far as is known, and so may have nothing to send. */
  get isResting(): boolean {
    return this.input.lastProcessed < this.waking.input;
  }

  private takeAsShown(motion: Motion): void {
    this.shownSnaps = motion.snaps;
    this.shownMap = motion.map;
    this.shownCrossings = motion.crossings;
  }

  /** Carries on after a rejoin, where a change of place is an arrival. A hero who joined afresh has missed no snap. */
  reattach(room: GameRoom, truth: Motion, sameVisit: boolean): void {
    this.arriving ||= groundDistance(this.motion, truth) > SAME_PLACE_UNITS;
    if (!sameVisit) this.shownSnaps = truth.snaps;
    this.reconciler.dispose();
    this.attach(room, truth);
  }

  /** Moves the picture to this time. If it cut to get there, returns why. */
  update(nowMs: number, times: RoomTimes): Cut {
    this.reconciler.tick(nowMs);
    this.adoptUnasked();
    const isLoaded = !this.isAway || this.surroundingsAt(this.motion.map, times.seenMs) !== undefined;
    // The frame that first shows a map may be slow, and the hero stays safe until an input says that it is on screen.
    const crossings = this.isAway ? (this.motion.crossings - 1) & 0xff : this.motion.crossings;
    const cut = isLoaded ? this.catchUp() : undefined;
    this.input.data.crossings = crossings;
    if (cut || !isLoaded) this.smoother.cut(this.motion);
    else this.correctedUnits += this.smoother.correct(this.motion);
    if (this.input.sentCount - this.answeredInput > STALL_INPUTS) this.smoother.easeGently();
    this.answeredInput = this.input.lastProcessed;

    this.dropBacklog(nowMs);
    // A new decision takes the next step early, so that it shows in this very frame.
    const urgent = this.intent.isUrgent(this.input.data);
    if (urgent && this.smoother.leadMs <= STEP_MS) this.step(times);
    while (this.smoother.arrivesMs <= nowMs) {
      this.smoother.advanceTo(this.smoother.arrivesMs);
      this.step(times);
    }
    this.outbox.flush(urgent);
    this.smoother.advanceTo(nowMs);
    return cut;
  }

  /** The reconciler looks at the truth only when an input is answered, and the server can also move a resting hero. */
  private adoptUnasked(): void {
    if (this.input.pendingCount > 0 || isSameMotion(this.motion, this.truth)) return;
    this.reconciler.reset();
    this.rest.wake();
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

  private attach(room: GameRoom, truth: Motion): void {
    const input = room.input<HeroInput>();
    // An input that is made by reflection has no defaults.
    Object.assign(input.data, NO_INPUT, { seenMs: 0, crossings: 0 });
    this.input = input;
    this.truth = truth;
    this.waking = { input: 0, roomMs: 0 };
    this.rest.wake();
    this.outbox = new Outbox(room);
    this.reconciler = new Reconciler<Motion, HeroInput>(truth, {
      input,
      smoothMs: 0,
      step: ({ tick }, motion, command) => {
        const known =
          this.isResting && tick >= this.waking.input
            ? this.waking
            : { input: input.lastProcessed, roomMs: room.clock.lastServerTime() };
        const roomMs = known.roomMs + (tick - known.input) * STEP_MS;
        const surroundings = this.surroundingsAt(motion.map, roomMs);
        this.isOnStairs =
          surroundings !== undefined && stepHero(motion, inputFor(motion, command), surroundings);
      },
    });
  }

  /** A slow frame makes up as many steps as the server banks. The server has taken any others itself. */
  private dropBacklog(nowMs: number): void {
    const overdueMs = nowMs - this.smoother.arrivesMs;
    const bankMs = (BANKED_STEPS - 0.5) * STEP_MS;
    if (Math.abs(overdueMs) > AWAY_MS) this.smoother.resume(nowMs);
    else if (overdueMs > bankMs) this.smoother.resume(nowMs - bankMs);
  }

  private step({ seenMs, arrivalMs }: RoomTimes): void {
    const { input, motion } = this;
    this.intent.writeTo(input.data);
    if (this.rest.canSkip(input.data, motion, this.surroundingsAt(motion.map, arrivalMs))) {
      this.waking = { input: input.sentCount + 1, roomMs: arrivalMs + STEP_MS };
      this.stepCount = 0;
      this.outbox.flush(true);
    } else this.send(seenMs);
    this.smoother.extend(motion, STEP_MS);
  }

  private send(seenMs: number): void {
    const { input } = this;
    // It changes with every step, so it is sent only with a feature's button, after a rest, and now and then to keep the server in step.
    const isDue = this.stepCount++ % STEPS_PER_SEEN_TIME === 0;
    if (isDue || this.featureButtons.some((button) => buttonsOf(input.data)[button]))
      input.data.seenMs = Math.max(0, Math.round(seenMs));
    // The SDK replays only the newest 64, and warns of it, but after such a stall the server skips the older ones too.
    if (input.pendingCount >= MOST_PENDING_INPUTS) return this.rest.wake();
    this.outbox.hold(() => input.send());
    this.rest.sent(input.data);
  }
}
