import type { Vec3, World } from '@tidewake/schema';
import { FeatureError, markersOf } from '@tidewake/schema/internal';
import { floorUnder, type GameMap } from '@tidewake/sim';
import { navigationOf } from '@tidewake/sim/navigation';
import type { LoadedData } from '../data/index.ts';
import type { Log } from '../observe/index.ts';
import type { ServerPart } from '../parts/define-server.ts';
import { MeshCache } from './mesh-cache.ts';
import { MeshStore } from './mesh-store.ts';

interface Walkers {
  feature: string;
  starts: readonly Vec3[];
}

/**
 * Loads or begins to bake navigation for each map on which a feature has walkers, and is `ready` once they all have it.
 * Other maps cost nothing until asked.
 */
export function prepareNavigation(
  loaded: LoadedData,
  parts: readonly ServerPart[],
  {
    warn,
    log,
    cacheFolder,
  }: { warn: (warning: string) => void; log?: Log; cacheFolder?: string | undefined },
) {
  const { world } = loaded.data;
  const store = new MeshStore(loaded, cacheFolder && log ? new MeshCache(cacheFolder, log) : undefined, log);
  const wanted = loaded.maps
    .map((map) => ({ map, walkers: walkersOn(map, parts) }))
    .filter(({ walkers }) => walkers.length > 0)
    .toSorted((a, b) => Number(b.map.id === world.start) - Number(a.map.id === world.start));
  // The map where heroes start comes first, and the maps of one level come in a row.
  const levels = wanted.map(({ map }) => store.keysOf(map).floorsKey);
  const turnOf = ({ map }: { map: GameMap }) => levels.indexOf(store.keysOf(map).floorsKey);

  const loads = wanted
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .map(async ({ map, walkers }) => {
      await store.load(map);
      for (const { feature, starts } of walkers) {
        if (hasWay(map, world, starts)) continue;
        warn(
          `the feature "${feature}" can find no way on the map "${map.id}": ` +
            'from where its walkers start, neither home nor a spawn can be reached without a jump or a drop',
        );
      }
    });
  return { ready: Promise.all(loads).then(() => {}), stop: () => store.stop() };
}

function walkersOn(map: GameMap, parts: readonly ServerPart[]): Walkers[] {
  return parts.flatMap(({ feature: { name }, map: hooks }) => {
    try {
      const starts = hooks?.walkers?.(map) ?? [];
      return starts.length > 0 ? [{ feature: name, starts }] : [];
    } catch (error) {
      throw new FeatureError(name, `could not list its walkers: ${(error as Error).stack}`);
    }
  });
}

function hasWay(map: GameMap, world: World, starts: readonly Vec3[]): boolean {
  const navigation = navigationOf({ island: map, world });
  const regionOf = ({ x, y, z }: Vec3) => navigation.regionAt({ x, y: floorUnder(map, { x, y, z }), z });
  const arrivals = new Set([map.home, ...markersOf(map, 'spawn')].map(regionOf));
  arrivals.delete(undefined);
  return starts.some((start) => arrivals.has(regionOf(start)));
}
