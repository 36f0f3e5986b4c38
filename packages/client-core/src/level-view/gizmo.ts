import { OrthographicCamera, Vector3, type Camera, type Object3D, type Raycaster } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { EngineCamera } from '../camera/index.ts';
import { ViewCamera } from '../stage/index.ts';

/** In the follow view, the handles are drawn as if the screen were this many units high. */
const FOLLOW_HEIGHT = 22;

/** The follow view's projection is sheared, which `setFromCamera` does not expect. Two unprojected points suit any. */
function aim({ ray }: Raycaster, { x, y }: { x: number; y: number }, camera: Camera): void {
  ray.origin.set(x, y, -1).unproject(camera);
  ray.lookAt(new Vector3(x, y, 0.9).unproject(camera));
}

/** Handles that drag one object about, under whichever camera is in use. They take the mouse from the game. */
export class Gizmo {
  private readonly surface = Object.assign(document.createElement('div'), { className: 'level-surface' });
  private readonly camera = new ViewCamera();
  readonly controls: TransformControls;

  constructor(
    private readonly gameCamera: EngineCamera,
    canvas: HTMLCanvasElement,
  ) {
    const { rig } = gameCamera;
    document.exitPointerLock?.();
    canvas.after(this.surface);
    // A field hands over its text when it loses focus. Left to the browser, that comes after the pick or the grab.
    this.surface.addEventListener('pointerdown', () => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    this.controls = new TransformControls(this.camera.match(rig.view, rig.viewport), this.surface);
    const raycaster = this.controls.getRaycaster();
    raycaster.setFromCamera = (pointer, camera) => aim(raycaster, pointer, camera);
  }

  /** Calls back with the nearest of these objects at each click that is not on a handle. */
  onPick(objects: () => Object3D[], pick: (index: number) => void): void {
    this.surface.addEventListener('pointerdown', ({ clientX, clientY }) => {
      if (this.controls.dragging) return;
      const raycaster = this.controls.getRaycaster();
      aim(
        raycaster,
        { x: (2 * clientX) / innerWidth - 1, y: 1 - (2 * clientY) / innerHeight },
        this.controls.camera,
      );
      const distances = objects().map((object) => raycaster.intersectObject(object)[0]?.distance ?? Infinity);
      const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
      if (least < Infinity) pick(distances.indexOf(least));
    });
  }

  setMode(mode: 'translate' | 'rotate'): void {
    this.controls.setMode(mode);
    this.controls.showX = this.controls.showZ = mode === 'translate';
  }

  update(): void {
    const { rig } = this.gameCamera;
    // The follow camera leads toward the pointer, which would pull a handle from under it.
    if (rig.config.aimBiasFrac !== 0) rig.setConfig({ ...rig.config, aimBiasFrac: 0 });
    const camera = this.camera.match(rig.view, rig.viewport);
    if (camera instanceof OrthographicCamera) Object.assign(camera, { top: FOLLOW_HEIGHT, bottom: 0 });
    this.controls.camera = camera;
  }

  dispose(): void {
    this.gameCamera.rig.setConfig(this.gameCamera.config.peek());
    this.controls.detach().getHelper().removeFromParent();
    this.controls.dispose();
    this.surface.remove();
  }
}
