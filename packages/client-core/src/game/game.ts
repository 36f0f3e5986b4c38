import type { Connection } from '@tidewake/netcode';
import type { GameCamera } from '../camera/index.ts';
import type { Controls } from '../input/index.ts';
import type { Stage } from '../stage/index.ts';
import type { Registries } from './registries.ts';

/** What a feature is given to work with. */
export interface Game extends Registries {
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

declare global {
  interface Window {
    /** The running game, for the console and for tests. Set only under `--dev`. */
    tidewake?: Game | undefined;
  }
}
