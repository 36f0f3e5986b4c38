import { findName } from '@tidewake/schema/internal';
import {
  AnimationMixer,
  LoopOnce,
  LoopRepeat,
  type AnimationAction,
  type AnimationClip,
  type Object3D,
} from 'three';

const FADE_SECONDS = 0.15;

export interface ClipOptions {
  /** Without this, it plays once and its last pose holds. */
  loop?: boolean;
  /** A clip to loop once this one has ended. */
  next?: string;
  /** Starts part-way through. `Infinity` shows the last pose at once, as for a chest that is already open. */
  startSeconds?: number;
}

/** Plays a file's clips by name on one copy of its scene, and cross-fades between them. */
export class NamedClips {
  private readonly mixer: AnimationMixer;
  private current: { action: AnimationAction; next: string | undefined } | undefined;

  constructor(
    root: Object3D,
    private readonly clips: readonly AnimationClip[],
    private readonly onMissing: (name: string, names: string[]) => void,
  ) {
    this.mixer = new AnimationMixer(root);
  }

  /** @param isFirstPose skips the fade, for a model that has not been seen yet */
  play(name: string, { loop = false, next, startSeconds = 0 }: ClipOptions, isFirstPose = false): void {
    const names = this.clips.map((clip) => clip.name);
    const found = findName(names, name);
    const clip = this.clips.find((each) => each.name === found);
    if (!clip) return this.onMissing(name, names);

    const [before, action] = [this.current?.action, this.mixer.clipAction(clip)];
    this.current = { action, next };
    action.setLoop(loop ? LoopRepeat : LoopOnce, Infinity).clampWhenFinished = true;
    if (action === before && action.isRunning()) return;
    action.reset().play();
    action.time = loop ? startSeconds % clip.duration || 0 : Math.min(startSeconds, clip.duration);
    if (action === before) return;
    if (isFirstPose || startSeconds === Infinity) before?.stop();
    else {
      before?.fadeOut(FADE_SECONDS);
      action.fadeIn(FADE_SECONDS);
    }
  }

  update(dtSeconds: number): void {
    this.mixer.update(dtSeconds);
    if (this.current?.next === undefined || !this.current.action.paused) return;
    const { next } = this.current;
    this.current.next = undefined;
    this.play(next, { loop: true });
  }
}
