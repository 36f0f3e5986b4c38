// What world.json says of its maps, taken together.
import type { MapRules } from './map-rules.ts';
import type { World } from './world.ts';

/** The id of the map under `island`. Its index is 0. */
export const FIRST_MAP = 'island';
const USUAL_SEED = 7;

/** The ids of the maps in `world.json`, in the order of their indices. */
export const mapIds = ({ maps }: World): string[] => [FIRST_MAP, ...Object.keys(maps)];

/** The kind of room that has this map, from `rooms` in `world.json`. Undefined for a map of the main rooms. */
export const kindOfMap = ({ rooms }: World, id: string): string | undefined =>
  Object.keys(rooms).find((kind) => rooms[kind]!.maps.includes(id));

export const rulesOfMap = (world: World, id: string): MapRules =>
  id === FIRST_MAP ? world.island : world.maps[id]!;

/**
 * Whether a map's rules, such as `world.island`, give it terrain. A level has none unless it has a `seed` or a
 * `heightmap`.
 */
export const hasTerrain = ({ level, seed, heightmap }: MapRules): boolean =>
  !level || seed !== undefined || heightmap !== undefined;

/** The `seed` in a map's rules, such as `world.island`, or 7 if there is none. */
export const seedOf = ({ seed }: MapRules): number => seed ?? USUAL_SEED;
