import type { CameraView, OrthographicView, PerspectiveView, Viewport } from '@tidewake/camera-core';
import { MathUtils, Matrix4, OrthographicCamera, PerspectiveCamera, type Camera } from 'three';

/** The follow view draws this many units of height, half above the focus and half below. */
export const FOLLOW_DEPTH = 400;

/** Turns the rig's view into a three.js camera that draws each point where `rig.worldToScreen` says. */
export class ViewCamera {
  readonly #follow = new OrthographicCamera();
  readonly #perspective = new PerspectiveCamera();
  readonly #shear = new Matrix4();

  constructor() {
    this.#follow.rotation.x = -Math.PI / 2;
  }

  match(view: CameraView, viewport: Viewport): Camera {
    const camera = view.kind === 'orthographic' ? this.#lookDown(view) : this.#lookAlong(view, viewport);
    camera.updateMatrixWorld();
    return camera;
  }

  #lookDown({ art, origin, focus, shear }: OrthographicView): Camera {
    const camera = this.#follow;
    const height = Math.round(focus.y) + FOLLOW_DEPTH / 2;
    camera.position.set(origin.x, height, origin.z);
    // In the camera's space, Y runs up the screen and Z is a point's height less the camera's.
    this.#shear.set(1, 0, 0, 0, 0, 1, shear, shear * height, 0, 0, 1, 0, 0, 0, 0, 1);
    camera.projectionMatrix
      .makeOrthographic(
        art.minX - origin.x,
        art.maxX - origin.x,
        origin.z - art.minZ,
        origin.z - art.maxZ,
        0,
        FOLLOW_DEPTH,
      )
      .multiply(this.#shear);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    return camera;
  }

  #lookAlong({ eye, forward, fovY, near, far }: PerspectiveView, { width, height }: Viewport): Camera {
    const camera = this.#perspective;
    camera.position.copy(eye);
    camera.lookAt(eye.x + forward.x, eye.y + forward.y, eye.z + forward.z);
    camera.fov = MathUtils.radToDeg(fovY);
    camera.aspect = width / height;
    camera.near = near;
    camera.far = far;
    camera.updateProjectionMatrix();
    return camera;
  }
}
