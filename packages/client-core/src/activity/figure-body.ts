import type { SocketName } from '@tidewake/schema/internal';
import type { Object3D } from 'three';
import type { AnimationState } from './activity.ts';

/** What a figure needs of a body, built in or loaded from a file. */
export interface FigureBody {
  /** Faces +Z, as glTF models do, with the feet at the origin. */
  readonly root: Object3D;
  socket(name: SocketName): Object3D;
  animate(animationState: AnimationState, dtSeconds: number): void;
  /** Opacity and flash run from 0 to 1, and at a flash of 1 the body is white. `tint` is from `packTint`. */
  setLook(opacity: number, flash: number, tint: number): void;
  dispose(): void;
}
