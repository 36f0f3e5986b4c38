import type { EnginePlayer } from './player.ts';
import type { System } from './public-system.ts';

export type EngineSystem = System<EnginePlayer>;

export interface RunningSystem {
  /** Undefined for one of the engine's. */
  feature?: string;
  running: EngineSystem;
}
