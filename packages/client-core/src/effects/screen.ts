import type { CameraRig, Vec3 } from '@tidewake/camera-core';
import { groundDistance } from '@tidewake/sim';

/** Of the screen's longer side. Enough for the half of a thing that is in sight while its middle is not. */
const MARGIN_FRAC = 0.15;
/** Nearer than this to the eye, part of a thing can be in sight wherever its middle is. */
const BESIDE_EYE_UNITS = 4;

const pixel = { x: 0, y: 0 };

/** Whether something at a point may be in sight, with a margin round the screen. Use it to skip drawing what is not. */
export function isOnScreen(rig: CameraRig, point: Vec3): boolean {
  const { view, viewport } = rig;
  if (view.kind === 'perspective' && groundDistance(point, view.eye) < BESIDE_EYE_UNITS) {
    return true;
  }
  const { x, y } = rig.worldToScreen(point, pixel);
  const margin = MARGIN_FRAC * Math.max(viewport.width, viewport.height);
  return x > -margin && x < viewport.width + margin && y > -margin && y < viewport.height + margin;
}

/** Moves an element that is fixed at the page's top left over a point of the world. */
export function pinToWorld(element: HTMLElement, rig: CameraRig, point: Vec3): void {
  const { x, y } = rig.worldToScreen(point, pixel);
  const behindEye = Number.isNaN(x);
  element.style.visibility = behindEye ? 'hidden' : '';
  element.style.translate = `${Math.round(x) / devicePixelRatio}px ${Math.round(y) / devicePixelRatio}px`;
}
