// What world.json says of its maps, taken together.
import type { MapRules } from './map-rules.ts';
import type { World } from './world.ts';

/** The id of the map under `island`. Its index is 0. */
export const FIRST_MAP = 'island';
const USUAL_SEED = 7;

/** In the order of their indices, which is how the wire names them. */
export const mapIds = ({ maps }: World): string[] => [FIRST_MAP, ...Object.keys(maps)];

export const rulesOfMap = (world: World, id: string): MapRules =>
  id === FIRST_MAP ? world.island : world.maps[id]!;

export const hasTerrain = ({ level, seed, heightmap }: MapRules): boolean =>
  !level || seed !== undefined || heightmap !== undefined;

export const seedOf = ({ seed }: MapRules): number => seed ?? USUAL_SEED;
