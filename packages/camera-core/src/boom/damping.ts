import { STALL_SECONDS } from '../shot.ts';

export const FRAMES_PER_SECOND = 60;
export const FULL_TURN = 2 * Math.PI;

/** A stiffness of this much closes the whole gap in one frame. */
export const RIGID_STIFFNESS = 6;

/** One frame's worth of damping, shared by all the values that have the same stiffness. */
export class Damping {
  /** The share of the gap that closes in 1/60 s. Set it, then call `prepare`. */
  closing = 1;
  /** The share of the old gap that is left after this frame. */
  gapKept = 0;
  /** The share of the target's travel in this frame that is not yet made up. */
  travelKept = 0;

  /** Exact for a target that moves in a straight line, so the path is the same at any frame rate. */
  prepare({ dtSeconds }: { dtSeconds: number }): void {
    const closing = Math.min(1, Math.max(this.closing, 1e-9));
    const frames = dtSeconds * FRAMES_PER_SECOND;
    const closed = -Math.expm1(frames * Math.log1p(-closing));
    this.gapKept = 1 - closed;
    this.travelKept = dtSeconds > STALL_SECONDS ? this.gapKept : ((1 - closing) * closed) / closing / frames;
  }
}

export class Damped {
  value = 0;
  /** Set it, then call `cut` or `advance`. */
  target = 0;
  private lastTarget = 0;

  cut(): void {
    this.value = this.lastTarget = this.target;
  }

  /** Moves it with its target, so that this part of the target's travel adds no lag. */
  shift(by: number): void {
    this.value += by;
    this.lastTarget += by;
  }

  advance({ gapKept, travelKept }: Damping): void {
    const { target, lastTarget } = this;
    this.value = target + (this.value - lastTarget) * gapKept - (target - lastTarget) * travelKept;
    this.lastTarget = target;
  }

  /** As `advance`, for radians: it goes the short way round. */
  advanceAngle(damping: Damping): void {
    this.value -= FULL_TURN * Math.round((this.value - this.target) / FULL_TURN);
    this.lastTarget -= FULL_TURN * Math.round((this.lastTarget - this.value) / FULL_TURN);
    this.advance(damping);
  }
}
