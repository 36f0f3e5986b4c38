import { FIRST_MAP, hasTerrain, type Water } from '@tidewake/schema';
import { FeatureError, rulesOfMap, type BakedMap } from '@tidewake/schema/internal';
import { HeightGrid, MapError } from '@tidewake/sim';
import { plainGround, MapBuilder, type MapPlan } from '@tidewake/sim/internal';
import { readHeightmap } from '../heightmap/read-heightmap.ts';
import type { MapHooks, ServerPart } from '../parts/define-server.ts';
import { readLevel, type LevelContents, type LevelSource } from './read-level.ts';

export interface MapSource extends LevelSource {
  parts: readonly ServerPart[];
}

/**
 * Builds a map from the data and the features' hooks. Throws a MapError if nobody could play on it.
 * @param level what `readLevel` gave, if the caller has read it
 */
export async function buildMap(id: string, source: MapSource, level?: LevelContents): Promise<BakedMap> {
  const rules = rulesOfMap(source.world, id);
  const draft = new MapBuilder(source.world, {
    id,
    warn: source.warn,
    ...(await shapeLand(id, source)),
    ...(level ?? (await readLevel(rules, source))),
  });
  const layouts: Record<string, unknown> = {};
  for (const stage of ['furnish', 'decorate'] as const) {
    callHooks(source.parts, (hooks, name) => (layouts[name] = hooks[stage]?.(draft) ?? layouts[name]));
  }
  return draft.bake(layouts);
}

/** Features have a say in the water and the terrain of the first map only. */
async function shapeLand(id: string, { world, parts, folders }: MapSource): Promise<MapPlan> {
  const rules = rulesOfMap(world, id);
  const shapers = id === FIRST_MAP && (hasTerrain(rules) || rules.water) ? parts : [];
  const still = rules.water;
  let water: Water | undefined = still
    ? { lowLevel: still.level, highLevel: still.level, wadeDepth: still.wadeDepth }
    : undefined;
  callHooks(shapers, (hooks) => (water = hooks.water ? hooks.water(world, water) : water));
  if (!hasTerrain(rules)) return { water };

  const heights = await readHeightmap(folders, rules, water);
  if (heights) return { water, terrain: new HeightGrid(rules.size, Float32Array.from(heights)) };
  let shaped: ReturnType<NonNullable<MapHooks<unknown>['ground']>> | undefined;
  callHooks(shapers, (hooks) => (shaped = hooks.ground?.(world, water) ?? shaped));
  return {
    water,
    terrain: shaped?.ground ?? plainGround(rules, water),
    plannedHome: shaped?.home ?? { x: 0, z: 0 },
  };
}

function callHooks(
  parts: readonly ServerPart[],
  call: (hooks: MapHooks<unknown>, name: string) => void,
): void {
  for (const { feature, map } of parts) {
    try {
      if (map) call(map, feature.name);
    } catch (error) {
      if (error instanceof MapError) throw error;
      throw new FeatureError(feature.name, `could not build its share of the map: ${(error as Error).stack}`);
    }
  }
}
