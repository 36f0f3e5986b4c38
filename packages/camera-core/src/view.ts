import type { Vec3 } from './vec3.ts';

/** Device pixels from the top left. */
export type ScreenPoint = { x: number; y: number };

/**
 * The follow view. It draws the world flattened: the point (x, y, z) goes to (x, z - shear × y), with +X to the
 * right and +Z down the screen. A renderer agrees with `worldToScreen` when it
 *
 * 1. draws the flattened rectangle `art.minX` to `art.maxX`, `art.minZ` to `art.maxZ` into an image of
 *    `art.width` × `art.height` pixels, with whatever moves placed by `rig.snapToArtGrid`, and
 * 2. enlarges that image `scale` times with nearest filtering, its top left corner at `art.left`, `art.top`.
 */
export interface OrthographicView {
  kind: 'orthographic';
  /** Where the camera looks, before any snapping. For game logic; do not draw from it. */
  focus: Vec3;
  /** Device pixels in one unit: `artPixelsPerUnit × scale`. */
  pixelsPerUnit: number;
  artPixelsPerUnit: number;
  /** Device pixels along one side of an art pixel. A whole number. */
  scale: number;
  shear: number;
  /** The flattened focus, snapped to a corner of the art grid. Its `y` is always 0. */
  origin: Vec3;
  /** Where `origin` is drawn: half the viewport, rounded down, so that an odd size never splits a pixel. */
  centre: ScreenPoint;
  art: ArtImage;
}

/** The smallest block of whole art pixels that covers the viewport. */
export interface ArtImage {
  /** In art pixels. They change only on a resize. */
  width: number;
  height: number;
  /** In device pixels from the viewport's top left: 0, or less when the edge cuts through an art pixel. */
  left: number;
  top: number;
  /** Its edges in the flattened world, in units. `minZ` is the top. */
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
}

/** The chase or rigid view: a pinhole camera that fills the viewport and never rolls. */
export interface PerspectiveView {
  kind: 'perspective';
  eye: Vec3;
  /** Of length 1, and never straight up or down, so "look at `eye + forward` with +Y up" always works. */
  forward: Vec3;
  /** The screen's right and up in the world, each of length 1. */
  right: Vec3;
  up: Vec3;
  /** The vertical field of view, in radians. */
  fovY: number;
  near: number;
  far: number;
  /** The point above the hero's feet that is kept in sight. */
  pivot: Vec3;
  /** How solid to draw the hero, 0 to 1. It drops as the eye nears their surface, `heroRadius` from the pivot. */
  heroOpacity: number;
}

/** The rig overwrites a view in place: copy what you want to keep past the next update. */
export type CameraView = OrthographicView | PerspectiveView;
