import type { Connection } from '@tidewake/netcode';
import type { FunctionComponent } from 'preact';
import type { GameCamera } from '../camera/index.ts';
import type { Controls } from '../input/index.ts';
import type { Stage } from '../stage/index.ts';

/** What a feature is given to work with. */
export interface Game {
  readonly connection: Connection;
  readonly stage: Stage;
  readonly controls: Controls;
  readonly camera: GameCamera;
  /** Leaves the island for the hero picker. */
  leave(): void;
}

export const LONGEST_FRAME_SECONDS = 0.25;

export interface Frame {
  /** At most `LONGEST_FRAME_SECONDS`, however long the tab was hidden. */
  readonly dtSeconds: number;
  readonly nowSeconds: number;
}

/** One part of what the player sees or hears. A folder becomes one by exporting `mount` from its `feature.ts`. */
export interface Feature {
  /** Runs once a frame, after heroes and camera have moved and before the scene is drawn. */
  update?(frame: Frame): void;
  /** Shown over the canvas. */
  Hud?: FunctionComponent;
  dispose?(): void;
}

export type MountFeature = (game: Game) => Feature;

declare global {
  interface Window {
    /** The running game, for the console and for tests. Set only under `--dev`. */
    tidewake?: Game | undefined;
  }
}
