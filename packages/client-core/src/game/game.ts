import type { Connection } from '@tidewake/netcode';
import type { EngineConnection } from '@tidewake/netcode/internal';
import type { EngineCamera, GameCamera } from '../camera/index.ts';
import type { Controls, EngineControls } from '../input/index.ts';
import type { DrawnMovers } from '../movers/drawn-movers.ts';
import type { EngineStage, Stage } from '../stage/index.ts';
import type { PagePieces } from './page-pieces.ts';
import type { Registries } from './registries.ts';

/** What the client part of a feature is given to work with. */
export interface Game extends Registries {
  /** The heroes, the state and the map, and the way to send requests. */
  readonly connection: Connection;
  /** The three.js scene and renderer. */
  readonly stage: Stage;
  /** Listens to actions, and names their keys. */
  readonly controls: Controls;
  /** The view of this frame. */
  readonly camera: GameCamera;
  /** Leaves the room for the first screen. */
  leave(): void;
}

/** The same game, with what only the engine's own parts may touch. */
export interface EngineGame extends Game {
  readonly connection: EngineConnection;
  readonly stage: EngineStage;
  readonly controls: EngineControls;
  readonly camera: EngineCamera;
  readonly movers: DrawnMovers;
  /** What the game gave `startPage` in place of the engine's own. */
  readonly page: PagePieces<{ game: Game }>;
}

export const LONGEST_FRAME_SECONDS = 0.25;

/** The timing of one drawn frame. */
export interface Frame {
  /** Since the last frame. At most 0.25, however long the tab was hidden. */
  readonly dtSeconds: number;
  /** Since the page loaded, for animations. For the room's clock, read `connection.roomMs`. */
  readonly nowSeconds: number;
}

declare global {
  interface Window {
    /** The running game, for the console and for tests. Set only under `--dev`. */
    tidewake?: EngineGame | undefined;
  }
}
