import type { PerspectiveView, Viewport } from '@tidewake/camera-core';
import type { Object3D } from 'three';
import { reachToward } from '../hero/index.ts';

/** Heads are large, and cover the view a little before the eye is near them. An upright screen is covered sooner still. */
const MARGIN = { wide: 0.2, upright: 0.8 };

/** The radius that the camera fades your own hero by. */
export function fadeRadius(
  figure: Object3D,
  { pivot, eye }: PerspectiveView,
  { width, height }: Viewport,
): number {
  return reachToward(figure, pivot, eye) + (height > width ? MARGIN.upright : MARGIN.wide);
}
