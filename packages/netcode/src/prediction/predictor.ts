import { Reconciler, type InputHandle } from '@colyseus/sdk';
import {
  BANKED_STEPS,
  BUTTONS,
  MOST_PENDING_INPUTS,
  STEP_MS,
  buttonsOf,
  type HeroInput,
  type Motion,
} from '@tidewake/schema';
import { NO_INPUT, groundDistance, inputFor, stepHero, type Surroundings } from '@tidewake/sim';
import { Outbox } from '../colyseus/outbox.ts';
import type { IslandRoom } from '../room.ts';
import { CorrectionSmoother } from './correction-smoother.ts';
import { HeldIntent } from './intent.ts';

/** A longer gap between frames is a hidden tab and not a slow machine. */
const AWAY_MS = 1000;
/** A hero who rejoins within this of where they were is in the same place, and the difference is eased. */
const SAME_PLACE_UNITS = 1;
const STEPS_PER_SEEN_TIME = 15;

/** Undefined while that map is still loading. */
export type SurroundingsAt = (map: number, roomMs: number) => Surroundings | undefined;
export type Cut = 'snap' | 'arrival' | undefined;

/** Sends one input a step, runs each at once, and runs the unanswered ones again over what the server says. */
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
  private readonly featureButtons: readonly string[];

  constructor(
    room: IslandRoom,
    truth: Motion,
    buttons: readonly string[],
    private readonly surroundingsAt: SurroundingsAt,
  ) {
    this.intent = new HeldIntent(buttons);
    this.featureButtons = buttons.slice(BUTTONS.length);
    this.attach(room, truth);
    this.takeAsShown(truth);
  }

  get motion(): Motion {
    return this.reconciler.state;
  }

  /** The hero is on a map that has not loaded yet. */
  get isAway(): boolean {
    return this.motion.map !== this.shownMap;
  }

  private takeAsShown(truth: Motion): void {
    this.shownSnaps = truth.snaps;
    this.shownMap = truth.map;
    this.shownCrossings = truth.crossings;
    this.smoother.cut(truth);
  }

  /** Carries on in another room. For a hero who joined it afresh, a change of place is an arrival and not a snap. */
  reattach(room: IslandRoom, truth: Motion, sameVisit: boolean): void {
    if (!sameVisit) {
      this.shownSnaps = truth.snaps;
      this.arriving ||= groundDistance(this.motion, truth) > SAME_PLACE_UNITS;
    }
    this.reconciler.dispose();
    this.attach(room, truth);
  }

  /** Moves the picture to this time. If it cut to get there, returns why. */
  update(nowMs: number, seenMs: number): Cut {
    this.reconciler.tick(nowMs);
    const isLoaded = !this.isAway || this.surroundingsAt(this.motion.map, seenMs) !== undefined;
    // The frame that first shows a map may be slow, and the hero stays safe until an input says that it is on screen.
    const crossings = this.isAway ? (this.motion.crossings - 1) & 0xff : this.motion.crossings;
    const cut = isLoaded ? this.catchUp() : undefined;
    this.input.data.crossings = crossings;
    if (cut || !isLoaded) this.smoother.cut(this.motion);
    else this.correctedUnits += this.smoother.correct(this.motion);

    this.dropBacklog(nowMs);
    // A new decision takes the next step early, so that it shows in this very frame.
    const urgent = this.intent.isUrgent(this.input.data);
    if (urgent && this.smoother.leadMs <= STEP_MS) this.step(seenMs);
    while (this.smoother.arrivesMs <= nowMs) {
      this.smoother.advanceTo(this.smoother.arrivesMs);
      this.step(seenMs);
    }
    this.outbox.flush(urgent);
    this.smoother.advanceTo(nowMs);
    return cut;
  }

  /** Shows any snap or crossing that has not been shown yet. */
  private catchUp(): Cut {
    const { snaps, map, crossings } = this.motion;
    const crossed = this.isAway || crossings !== this.shownCrossings;
    const cut = snaps === this.shownSnaps ? (crossed || this.arriving ? 'arrival' : undefined) : 'snap';
    // The way that the player was heading means nothing on the other side of a door.
    if (crossed && !this.arriving) this.intent.set({ move: { x: 0, z: 0 }, aim: { x: 0, z: 0 } });
    this.shownSnaps = snaps;
    this.shownMap = map;
    this.shownCrossings = crossings;
    this.arriving = false;
    return cut;
  }

  private attach(room: IslandRoom, truth: Motion): void {
    // The input's own `seenMs` is exact, so the library's estimate of it stays off the wire.
    const input = room.input<HeroInput>({ allowRewind: () => false });
    // An input that is made by reflection has no defaults.
    Object.assign(input.data, NO_INPUT, { seenMs: 0, crossings: 0 });
    this.input = input;
    this.outbox = new Outbox(room);
    this.reconciler = new Reconciler<Motion, HeroInput>(truth, {
      input,
      smoothMs: 0,
      step: ({ tick }, motion, command) => {
        const roomMs = room.clock.lastServerTime() + (tick - input.lastProcessed) * STEP_MS;
        const around = this.surroundingsAt(motion.map, roomMs);
        this.isOnStairs = around !== undefined && stepHero(motion, inputFor(motion, command), around);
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

  private step(seenMs: number): void {
    this.intent.writeTo(this.input.data);
    // It changes with every step, so it is sent only with a feature's button, and now and then to keep the server in step.
    const isDue = this.stepCount++ % STEPS_PER_SEEN_TIME === 0;
    if (isDue || this.featureButtons.some((button) => buttonsOf(this.input.data)[button]))
      this.input.data.seenMs = Math.max(0, Math.round(seenMs));
    // The SDK replays only the newest 64, and warns of it, but after such a stall the server skips the older ones too.
    if (this.input.pendingCount < MOST_PENDING_INPUTS) this.outbox.hold(() => this.input.send());
    this.smoother.extend(this.motion, STEP_MS);
  }
}
