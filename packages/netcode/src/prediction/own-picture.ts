import { STEP_MS, type Motion, type Vec3 } from '@tidewake/schema';
import { groundDistance, type Surroundings } from '@tidewake/sim';
import {
  NO_SWITCHES,
  createBearing,
  fromMoverFrame,
  isDashing,
  isMoverMovingNear,
  toMoverFrame,
  turnFromMoverFrame,
  type Bearing,
  type Mover,
  type Switches,
} from '@tidewake/sim/internal';
import type { PoseView } from '../interpolation/track.ts';
import { CorrectionSmoother } from './correction-smoother.ts';
import { StairSmoother } from './stair-smoother.ts';

/** Movers are drawn at most this much fast or slow, after the predicted tick has skipped or gone back. */
const SLEW = 0.15;
/** Further out than this, they jump. */
const JUMP_TICKS = 10;
/** A step that is this much longer than the last has put the hero out from under a mover. They slide there instead. */
const PUT_OUT = { units: 1, unitsPerMs: 0.012 };

/** The latest predicted step. */
interface Predicted {
  readonly motion: Motion;
  readonly tick: number;
  readonly isOnStairs: boolean;
}

const drawn = createBearing();

/** Whether a mover can explain a long step, and no dash or throw can. */
const wasPushed = (motion: Motion, around: Surroundings): boolean =>
  motion.pushX === 0 &&
  motion.pushZ === 0 &&
  !isDashing(motion, around.world.movement) &&
  isMoverMovingNear(around, motion);

/**
 * Where to draw your own hero between steps, and the tick at which to draw movers. A rider is smoothed in the frame of
 * their mover and then attached to it, so the ride counts as no speed, no stairs and no correction.
 */
export class OwnPicture {
  readonly smoother = new CorrectionSmoother();
  private readonly stairs = new StairSmoother();
  private mover: Mover | undefined;
  private switches: Switches = NO_SWITCHES;
  /** The latest step, in the mover's frame. */
  private readonly goal = createBearing();
  private lastStepUnits = 0;
  /** The drawn tick, less the frame time in ticks. */
  private offsetTicks = 0;
  private lastFrameMs = -Infinity;

  /** Fractional. */
  get tick(): number {
    return Math.max(0, this.smoother.nowMs / STEP_MS + this.offsetTicks);
  }

  cut(predicted: Predicted, around: Surroundings | undefined): void {
    this.smoother.cut(this.follow(predicted, around));
    this.stairs.cut();
    this.followClock(predicted, Infinity);
  }

  /** Returns how far the latest step is from where it was. */
  correct(predicted: Predicted, around: Surroundings | undefined): number {
    return this.smoother.correct(this.follow(predicted, around));
  }

  extend(predicted: Predicted, around: Surroundings | undefined, stepMs: number): void {
    const { smoother, goal, mover } = this;
    const { x, z } = goal;
    this.follow(predicted, around);
    const units = mover === this.mover ? groundDistance({ x, z }, goal) : this.lastStepUnits;
    if (units > this.lastStepUnits + PUT_OUT.units && around && wasPushed(predicted.motion, around)) {
      smoother.correct(goal);
      smoother.easeGently(PUT_OUT.unitsPerMs);
    }
    this.lastStepUnits = units;
    smoother.extend(goal, stepMs);
  }

  /** Call once a frame, after its steps. */
  advanceTo(nowMs: number, predicted: Predicted): void {
    this.smoother.advanceTo(nowMs);
    this.followClock(predicted, (SLEW * Math.max(0, nowMs - this.lastFrameMs)) / STEP_MS);
    this.lastFrameMs = nowMs;
  }

  read({ isOnStairs }: Predicted, out: PoseView): void {
    const { mover, switches, smoother, tick } = this;
    smoother.read(drawn);
    drawn.yaw = this.goal.yaw;
    const lag = drawn.y - this.stairs.smooth(drawn.y, isOnStairs, smoother.nowMs);
    fromMoverFrame(mover, tick, switches, drawn, drawn);
    Object.assign(out.position, { x: drawn.x, y: drawn.y - lag, z: drawn.z });
    turnFromMoverFrame(mover, tick, switches, Object.assign(out.velocity, smoother.velocity));
    out.yaw = drawn.yaw;
    out.mover = mover?.index;
  }

  private followClock({ tick }: Predicted, mostTicks: number): void {
    const { nowMs, leadMs } = this.smoother;
    const error = tick - (nowMs + Math.max(0, leadMs)) / STEP_MS - this.offsetTicks;
    this.offsetTicks +=
      Math.abs(error) > JUMP_TICKS ? error : Math.min(mostTicks, Math.max(-mostTicks, error));
  }

  /** Gives the latest step in the frame of its mover, and moves the picture into that frame. */
  private follow({ motion, tick }: Predicted, around: Surroundings | undefined): Bearing {
    const [from, to] = [this.mover, motion.mover < 0 ? undefined : around?.island.movers[motion.mover]];
    const switches = (this.switches = around?.switches ?? this.switches);
    if (to !== from) {
      const convertAt = (at: number) => (point: Vec3) => {
        fromMoverFrame(from, at, switches, Object.assign(drawn, point), drawn);
        const { x, y, z } = toMoverFrame(to, at, switches, drawn, drawn);
        Object.assign(point, { x, y, z });
      };
      this.stairs.shift(this.smoother.changeFrame(convertAt(this.tick), convertAt(tick)));
      this.mover = to;
    }
    return toMoverFrame(to, tick, switches, motion, this.goal);
  }
}
