import type { ItemsFile } from '../gear/index.ts';
import type { World } from '../world/world.ts';

export const GAME_DATA_PATH = 'data/game.json';

/** The data files, as the server checked them. A client fetches this before it joins. */
export interface GameData {
  protocol: number;
  /** Changes with anything that prediction depends on. */
  revision: string;
  dev: boolean;
  world: World;
  items: ItemsFile;
  /** `camera.json`, for `parseCameraConfig`. */
  camera: unknown;
  /** The ground's height grid, where a heightmap takes the seed's place. */
  heights?: number[];
}
