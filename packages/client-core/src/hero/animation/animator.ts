import { MathUtils } from 'three';
import { FLINCH_SECONDS, SWING_SECONDS, type AnimationState } from '../../activity/activity.ts';
import { BonePose } from './bone-pose.ts';
import { carry, cast, dash, flinch, idle, jump, lieDown, run, shoot, swing, type Grip } from './clips.ts';

const { damp, smoothstep } = MathUtils;

/** Ground covered by a left and a right step. */
const STRIDE_UNITS = 2.5;
const FULL_RUN_SPEED = 4;

const ATTACKS = new Map<string | undefined, typeof swing>([
  ['shoot', shoot],
  ['cast', cast],
]);

// Heroes are posed one after another, so one scratch pose serves them all.
const pose = new BonePose();

/** Poses the built-in skeleton by layering clips, each eased in and out. */
export class Animator {
  private strideRad = 0;
  private ahead = 1;
  private left = 0;
  private running = 0;
  private airborne = 0;
  private dashing = 0;
  private fallen = 0;
  private started = false;

  /** `seconds` starts the idle clock: heroes who differ in it do not breathe and blink in step. */
  constructor(private seconds: number) {}

  step(animationState: AnimationState, dtSeconds: number): void {
    const { activity, speed } = animationState;
    // A hero who comes into view lying down is not seen to fall.
    const easeSeconds = this.started ? dtSeconds : Infinity;
    this.started = true;
    this.seconds += dtSeconds;
    if (speed > 0.1) {
      this.ahead = damp(this.ahead, activity.forwardSpeed / speed, 14, easeSeconds);
      this.left = damp(this.left, activity.leftSpeed / speed, 14, easeSeconds);
    }
    const direction = this.ahead < -0.35 ? -1 : 1;
    if (!activity.dashing) this.strideRad += (direction * speed * dtSeconds * Math.PI * 2) / STRIDE_UNITS;
    this.running = damp(this.running, Math.min(1, speed / FULL_RUN_SPEED), 16, easeSeconds);
    this.airborne = damp(this.airborne, Number(!activity.grounded), 20, easeSeconds);
    this.dashing = damp(this.dashing, Number(activity.dashing), activity.dashing ? 45 : 12, easeSeconds);
    this.fallen = damp(this.fallen, Number(activity.down), 11, easeSeconds);
  }

  /** The same object for every hero, so apply it at once. */
  pose(animationState: AnimationState, grip: Grip): BonePose {
    const swingProgress = animationState.swingSeconds / SWING_SECONDS;
    pose.reset();
    idle(pose, this.seconds);
    if (layer(this.running)) run(pose, this.strideRad, this.ahead, this.left);
    if (layer(this.airborne)) jump(pose, animationState.activity.riseSpeed);
    if (layer(this.dashing)) dash(pose, this.ahead, this.left);
    if (layer(1 - this.airborne * 0.4)) carry(pose, grip, Math.sin(this.strideRad) * this.running * 0.2);

    if (layer(1 - smoothstep(animationState.hitSeconds, 0.08, FLINCH_SECONDS))) flinch(pose);
    if (layer(1 - smoothstep(swingProgress, 0.6, 1)))
      (ATTACKS.get(animationState.activity.attackClip) ?? swing)(pose, swingProgress, grip);
    if (layer(this.fallen)) lieDown(pose, this.seconds);
    return pose;
  }
}

/** Starts the next layer, and says whether it would show. */
function layer(weight: number): boolean {
  pose.weight = weight;
  return weight > 0.002;
}
