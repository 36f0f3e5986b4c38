import type { BodyModel } from '@tidewake/schema';
import { SOCKETS, type SocketName } from '@tidewake/schema/internal';
import { Group, Object3D } from 'three';
import type { FigureBody } from '../../activity/figure-body.ts';
import type { AnimationState } from '../../activity/activity.ts';
import { loadModel, onModelChanged } from '../load-model.ts';
import type { Puppet } from './puppet.ts';

/** A glTF body. It is empty until its file has loaded, and keeps its sockets when the file is saved again. */
export class ModelBody implements FigureBody {
  /** Faces +Z, with the feet at the origin. Add it to your scene. */
  readonly root = new Group();
  /** Rejects if the file cannot be loaded. */
  readonly ready: Promise<void>;
  private readonly sockets = new Map(SOCKETS.map((name) => [name, new Object3D()]));
  private readonly stopWatching: (() => void)[];
  private puppet?: Puppet;
  private disposed = false;

  /** `idleSeconds` starts the idle clip part-way through. */
  constructor(
    /** The files, scale and clip names that it was made from. */
    readonly entry: BodyModel,
    private readonly idleSeconds: number,
    private readonly wearsGear: boolean,
  ) {
    this.root.name = entry.file;
    this.stopWatching = this.files.map((file) =>
      onModelChanged(file, () => void this.show().catch(console.error)),
    );
    this.ready = this.show();
  }

  /** Whether there is something to draw. It can turn true after `ready` has rejected, if a later download works. */
  get isLoaded(): boolean {
    return this.puppet !== undefined;
  }

  /** A socket that the file has no node for is in no scene, so gear on it does not show. */
  socket(name: SocketName): Object3D {
    return this.sockets.get(name)!;
  }

  /** Plays the clip that suits the state. Call it once a frame. */
  animate(animationState: AnimationState, dtSeconds: number): void {
    this.puppet?.player.play(animationState, dtSeconds);
  }

  /** Opacity and flash run from 0 to 1, and at a flash of 1 the body is white. `tint` is for the engine's heroes. */
  setLook(opacity: number, flash: number, tint = 0): void {
    this.puppet?.copy.setLook(opacity, flash, tint);
  }

  dispose(): void {
    this.disposed = true;
    for (const stop of this.stopWatching) stop();
    this.puppet?.copy.dispose();
    this.root.removeFromParent();
  }

  private get files(): string[] {
    return [this.entry.file, ...this.entry.animations];
  }

  private async show(): Promise<void> {
    const loading = this.files.map(loadModel);
    // The animation system is no part of the first load.
    const [[gltf, ...clipFiles], { createPuppet }] = await Promise.all([
      Promise.all(loading),
      import('./puppet.ts'),
    ]);
    if (this.disposed) return;
    if (this.files.some((file, index) => loading[index] !== loadModel(file))) return this.show();
    this.puppet?.copy.dispose();
    this.puppet = createPuppet([gltf!, ...clipFiles], this.entry, this.idleSeconds, this.wearsGear);
    this.root.add(this.puppet.copy.root);
    for (const [name, socket] of this.sockets) this.puppet.mount(name)?.add(socket);
  }
}

/** A body keeps the weapons that its file has it hold, unless it `wearsGear` in their place, as a hero does. */
export function createModelBody(entry: BodyModel, idleSeconds = 0, { wearsGear = false } = {}): ModelBody {
  return new ModelBody(entry, idleSeconds, wearsGear);
}
