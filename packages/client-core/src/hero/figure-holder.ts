import type { Vec3 } from '@tidewake/schema';
import type { Object3D } from 'three';
import { FlattenedGroup } from '../stage/sun-shadows/figure-shadows.ts';

/** In the follow view, how far up the screen a unit of a hero's height goes, and how far down a unit of depth. */
const SHOWN_HEIGHT = 0.68;
const SHOWN_DEPTH = 0.36;

/**
 * Holds a figure in the world. From as steeply above as the follow view looks, a head would hide the body
 * and a hat the face, so there the holder flattens the figure and leans it back, like a sprite.
 */
export class FigureHolder extends FlattenedGroup {
  constructor(figure: Object3D) {
    super();
    this.matrixAutoUpdate = false;
    this.add(figure);
  }

  /** three would work out every bone of a figure that is not drawn. */
  override updateMatrixWorld(force?: boolean): void {
    if (this.visible) super.updateMatrixWorld(force);
  }

  /** `shear` is the follow view's, and is left out in perspective. */
  place({ x, y, z }: Vec3, shear?: number): void {
    const lean = shear === undefined ? 0 : shear - SHOWN_HEIGHT;
    const depth = shear === undefined ? 1 : SHOWN_DEPTH;
    this.matrix.set(1, 0, 0, x, 0, 1, 0, y, 0, lean, depth, z, 0, 0, 0, 1);
    this.matrixWorldNeedsUpdate = true;
  }
}
