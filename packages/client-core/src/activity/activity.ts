import type { ClipName } from '@tidewake/schema/internal';

/** What a hero is doing, as far as it shows. */
export interface Activity {
  /** In u/s along the facing: negative when backing up. */
  forwardSpeed: number;
  /** In u/s toward the hero's left. */
  leftSpeed: number;
  riseSpeed: number;
  grounded: boolean;
  dashing: boolean;
  down: boolean;
  /** Counters: each change plays one swing, or one flinch. */
  swings: number;
  hits: number;
  /** What a swing plays, if not `attack`: `shoot`, `cast`, or any clip of a body's file. */
  attackClip?: string | undefined;
}

/** Standing still on the ground. Spread it, and set what differs. */
export const IDLE_ACTIVITY: Readonly<Activity> = {
  forwardSpeed: 0,
  leftSpeed: 0,
  riseSpeed: 0,
  grounded: true,
  dashing: false,
  down: false,
  swings: 0,
  hits: 0,
};

export const SWING_SECONDS = 0.36;
export const FLINCH_SECONDS = 0.3;
const STANDING_SPEED = 0.3;

/** Turns the counters of an activity into clocks, for whichever kind of body plays it. */
export class AnimationState {
  /** What `step` was last given. */
  activity = IDLE_ACTIVITY;
  /** Since the last swing began. It is 0 on that frame. */
  swingSeconds = Infinity;
  /** Since the last hit. It is 0 on that frame. */
  hitSeconds = Infinity;
  private swings?: number;
  private hits?: number;

  /** The first activity only sets the counters: a hero who comes into view replays nothing. */
  step(activity: Readonly<Activity>, dtSeconds: number): void {
    this.activity = activity;
    this.swingSeconds =
      activity.swings === (this.swings ?? activity.swings) ? this.swingSeconds + dtSeconds : 0;
    this.hitSeconds = activity.hits === (this.hits ?? activity.hits) ? this.hitSeconds + dtSeconds : 0;
    this.swings = activity.swings;
    this.hits = activity.hits;
  }

  /** Along the ground, in u/s. */
  get speed(): number {
    return Math.hypot(this.activity.forwardSpeed, this.activity.leftSpeed);
  }

  /** What the legs are doing, whatever the arms do. */
  get gait(): 'idle' | 'run' | 'jump' {
    if (!this.activity.grounded) return 'jump';
    return this.speed > STANDING_SPEED ? 'run' : 'idle';
  }

  /** The one clip to show, for a body that cannot layer them. */
  get clip(): ClipName {
    const { down, dashing } = this.activity;
    if (down) return 'down';
    if (this.swingSeconds < SWING_SECONDS) return 'attack';
    if (this.hitSeconds < FLINCH_SECONDS) return 'hit';
    return dashing ? 'dash' : this.gait;
  }
}
