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
  /** As in the lens. */
  artPixelsPerUnit: number;
  /** Device pixels along one side of an art pixel. A whole number. */
  scale: number;
  /** How many units up the screen one unit of height is drawn, as in the lens. */
  shear: number;
  /** The flattened focus, snapped to a corner of the art grid. Its `y` is always 0. */
  origin: Vec3;
  /** Where `origin` is drawn: half the viewport, rounded down, so that an odd size never splits a pixel. */
  centre: ScreenPoint;
  /** The part of the flattened world to draw, and where it goes on the screen. */
  art: ArtImage;
}

/** The smallest block of whole art pixels that covers the viewport. */
export interface ArtImage {
  /** In art pixels. It changes only on a resize. */
  width: number;
  /** In art pixels. It changes only on a resize. */
  height: number;
  /** In device pixels from the viewport's left: 0, or less when the edge cuts through an art pixel. */
  left: number;
  /** As `left`, from the viewport's top. */
  top: number;
  /** Its left edge in the flattened world, in units. */
  minX: number;
  /** Its right edge. */
  maxX: number;
  /** Its top edge. */
  minZ: number;
  /** Its bottom edge. */
  maxZ: number;
}

/** The chase or rigid view: a pinhole camera that fills the viewport and never rolls. */
export interface PerspectiveView {
  kind: 'perspective';
  /** The camera's position in the world. */
  eye: Vec3;
  /** Of length 1, and never straight up or down, so "look at `eye + forward` with +Y up" always works. */
  forward: Vec3;
  /** The screen's right in the world, of length 1. */
  right: Vec3;
  /** The screen's up in the world, of length 1. */
  up: Vec3;
  /** The vertical field of view, in radians. */
  fovY: number;
  /** The near clipping plane, in units from the eye. */
  near: number;
  /** The far clipping plane, in units from the eye. */
  far: number;
  /** The point above the hero's feet that is kept in sight. */
  pivot: Vec3;
  /** How solid to draw the hero, 0 to 1. It drops as the eye nears their surface, `heroRadius` from the pivot. */
  heroOpacity: number;
}

/** The rig overwrites a view in place: copy what you want to keep past the next update. */
export type CameraView = OrthographicView | PerspectiveView;
