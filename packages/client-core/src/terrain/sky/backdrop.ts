import type { Color, Object3D, Texture } from 'three';

/** One look of the sky. */
export interface Backdrop {
  /** What the views from behind the hero show. Without it, they show `ground`. */
  root?: Object3D;
  /** The colour at the horizon, which far things fade to. */
  haze: Color;
  /** The colour straight down, which the follow view shows where the map has nothing. */
  ground: Color;
  /** What metals mirror. */
  environment?: Texture;
  update?(seconds: number): void;
  dispose?(): void;
}
