import { FeatureError, type BakedMap, type World } from '@tidewake/schema';
import { HeightGrid, IslandError, MapDraft, plainGround } from '@tidewake/sim';
import { readHeightmap } from '../heightmap/index.ts';
import type { MapHooks, ServerPart } from '../parts/define-server.ts';

/** Builds the map from the data and the features' hooks. Throws an IslandError if nobody could play on it. */
export async function buildMap(
  world: World,
  parts: readonly ServerPart[],
  dataFolder: string,
): Promise<BakedMap> {
  function eachPart(call: (hooks: MapHooks<unknown>, name: string) => void): void {
    for (const { feature, map } of parts) {
      try {
        if (map) call(map, feature.name);
      } catch (error) {
        if (error instanceof IslandError) throw error;
        throw new FeatureError(
          feature.name,
          `could not build its share of the map: ${(error as Error).stack}`,
        );
      }
    }
  }

  const still = world.island.water;
  let water = still
    ? { lowLevel: still.level, highLevel: still.level, wadeDepth: still.wadeDepth }
    : undefined;
  eachPart((hooks) => (water = hooks.water ? hooks.water(world, water) : water));

  const heights = await readHeightmap(dataFolder, world, water);
  let shaped: ReturnType<NonNullable<MapHooks<unknown>['ground']>> | undefined;
  if (!heights) eachPart((hooks) => (shaped = hooks.ground?.(world, water) ?? shaped));
  const draft = heights
    ? new MapDraft(world, new HeightGrid(world.island.size, Float32Array.from(heights)), water)
    : new MapDraft(world, shaped?.ground ?? plainGround(world, water), water, shaped?.home ?? { x: 0, z: 0 });

  const layouts: Record<string, unknown> = {};
  for (const stage of ['furnish', 'decorate'] as const) {
    eachPart((hooks, name) => (layouts[name] = hooks[stage]?.(draft) ?? layouts[name]));
  }
  return draft.bake(layouts);
}
