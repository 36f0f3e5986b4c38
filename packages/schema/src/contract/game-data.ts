import type { ItemsFile } from '../items/items.ts';
import type { InputNumbers } from '../protocol/input-numbers.ts';
import type { World } from '../world/world.ts';

export const GAME_DATA_PATH = 'data/game.json';

/** The data files, as the server checked them. A client fetches this before it joins. */
export interface GameData {
  /** The engine's version. */
  protocol: number;
  /** The version of each of the game's features, by name. */
  features: Record<string, number>;
  /** Every button of the game's input. */
  buttons: string[];
  /** The numbers that features add to it. */
  numbers: InputNumbers;
  /** Changes with anything that prediction depends on. */
  revision: string;
  dev: boolean;
  world: World;
  items: ItemsFile;
  /** `camera.json`, checked and with its defaults: camera-core's `CameraConfig`. */
  camera: unknown;
  /** The hash that names each map's file, by index. */
  maps: string[];
}
