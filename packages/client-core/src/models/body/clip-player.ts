import { CLIPS, type ClipName } from '@tidewake/schema/internal';
import { AnimationMixer, MathUtils, type AnimationAction, type Object3D } from 'three';
import { FLINCH_SECONDS, SWING_SECONDS, type AnimationState } from '../../activity/activity.ts';
import type { AttackClip, BodyClips } from './clips.ts';

/** A fade is nine tenths done in 0.1 s. */
const FADE_PER_SECOND = 23;
const FADE_OUT_SECONDS = 0.1;
/** The speed at which a run clip plays as it was made. */
const RUN_SPEED = 5;

/** These play once, sped up or slowed to last as long as the game's action and its fade. */
const FITTED_SECONDS: Partial<Record<ClipName, number>> = {
  attack: SWING_SECONDS + FADE_OUT_SECONDS,
  hit: FLINCH_SECONDS + FADE_OUT_SECONDS,
  dash: 0.2 + FADE_OUT_SECONDS,
};

interface Playing {
  name: ClipName;
  /** For an attack other than the usual one, its own name. */
  variant?: string;
  seconds: number;
  upper: AnimationAction;
  lower: AnimationAction;
}

/** Cross-fades a body's clips to follow what its hero does. */
export class ClipPlayer {
  private readonly mixer: AnimationMixer;
  private readonly clips: Playing[];
  /** The clip that the legs last played. */
  private shown?: ClipName;
  private readonly sought = new Set<string>();
  private variant: string | undefined;

  constructor(
    root: Object3D,
    private readonly available: BodyClips,
    idleSeconds: number,
    private readonly attackClip: AttackClip = () => undefined,
  ) {
    this.mixer = new AnimationMixer(root);
    this.clips = CLIPS.flatMap((name) => {
      const clip = available[name];
      if (!clip) return [];
      const [upper, lower] = [this.mixer.clipAction(clip.upper), this.mixer.clipAction(clip.lower)];
      return { name, seconds: name === 'idle' ? idleSeconds : 0, upper, lower };
    });
    this.blend('idle', 'idle', Infinity);
  }

  play(animationState: AnimationState, dtSeconds: number): void {
    this.chooseVariant(animationState.activity.attackClip);
    const upper = this.orIdle(animationState.clip);
    const busyArms = animationState.clip === 'attack' || animationState.clip === 'hit';
    const lower = busyArms && animationState.gait !== 'idle' ? this.orIdle(animationState.gait) : upper;

    // A hero who comes into view is not seen to fall, or to start running.
    const justSeen = this.shown === undefined;
    for (const clip of this.clips) {
      if (clip.name === 'attack') clip.seconds = animationState.swingSeconds;
      else if (clip.name === 'hit') clip.seconds = animationState.hitSeconds;
      else if (clip.name === 'run') clip.seconds += dtSeconds * strideRate(animationState);
      else if (clip.name === 'down' && justSeen) clip.seconds = Infinity;
      else if (clip.name !== 'idle' && clip.name === lower && lower !== this.shown) clip.seconds = 0;
      else clip.seconds += dtSeconds;
    }
    this.shown = lower;
    this.blend(upper, lower, justSeen ? Infinity : dtSeconds);
  }

  private orIdle(name: ClipName): ClipName {
    return this.available[name] || (name === 'attack' && this.variant) ? name : 'idle';
  }

  /** A body that lacks the clip of an attack plays its usual one. */
  private chooseVariant(wanted: string | undefined): void {
    if (wanted !== undefined && !this.sought.has(wanted)) {
      this.sought.add(wanted);
      const clip = this.attackClip(wanted);
      if (clip) {
        const [upper, lower] = [this.mixer.clipAction(clip.upper), this.mixer.clipAction(clip.lower)];
        upper.weight = lower.weight = 0;
        this.clips.push({ name: 'attack', variant: wanted, seconds: 0, upper, lower });
      }
    }
    this.variant = wanted && this.clips.find(({ variant }) => variant === wanted)?.variant;
  }

  private blend(upper: ClipName, lower: ClipName, dtSeconds: number): void {
    for (const clip of this.clips) {
      const time = timeIn(clip);
      const isChosen = clip.name !== 'attack' || clip.variant === this.variant;
      fade(clip.upper, isChosen && clip.name === upper, time, dtSeconds);
      fade(clip.lower, isChosen && clip.name === lower, time, dtSeconds);
    }
    this.mixer.update(0);
  }
}

/** Backing up plays the run backward. */
function strideRate({ speed, activity }: AnimationState): number {
  return MathUtils.clamp(speed / RUN_SPEED, 0.5, 1.5) * (activity.forwardSpeed < -0.35 * speed ? -1 : 1);
}

function timeIn({ name, seconds, upper }: Playing): number {
  const { duration } = upper.getClip();
  if (duration === 0) return 0;
  if (name === 'idle' || name === 'run') return MathUtils.euclideanModulo(seconds, duration);
  return Math.min(1, seconds / (FITTED_SECONDS[name] ?? duration)) * duration;
}

/** Every weight eases at one rate, so they keep adding up to 1 however often the clip changes. */
function fade(action: AnimationAction, wanted: boolean, time: number, dtSeconds: number): void {
  const weight = MathUtils.damp(action.weight, Number(wanted), FADE_PER_SECOND, dtSeconds);
  action.weight = wanted || weight > 0.002 ? weight : 0;
  if (action.weight > 0) action.play();
  else action.stop();
  action.time = time;
}
