import { bakeMesh } from './bake.ts';
import type { MapInWorld } from './grid.ts';
import type { NavigationMesh } from './mesh.ts';
import { Navigation, Pathfinders } from './navigation.ts';
import type { GameMap } from '../map/game-map.ts';

/** Where a map's mesh comes from, if it is not simply baked by whoever first asks. */
export interface MeshSource {
  /** Gives the mesh, however long that takes. */
  now(): NavigationMesh;
  /** Gives the mesh if that takes no time. If not, it sees to it that a later call will. */
  ifReady(): NavigationMesh | undefined;
}

const sources = new WeakMap<GameMap, MeshSource>();
const baked = new WeakMap<GameMap, Pathfinders>();
/** By binding, and so by room. */
const known = new WeakMap<GameMap, Navigation>();

/** For the server, which bakes in another thread and keeps the result on disk. */
export function setMeshSource(map: GameMap, source: MeshSource): void {
  sources.set(map.still, source);
}

/** A map's navigation, which is kept for as long as the map is. If it is not ready, this bakes it, and all else waits. */
export function navigationOf({ island: map, world }: MapInWorld): Navigation {
  if (!known.has(map)) known.set(map, new Navigation(map, pathfindersOf({ island: map.still, world })));
  return known.get(map)!;
}

function pathfindersOf(still: MapInWorld): Pathfinders {
  const { island: map } = still;
  if (!baked.has(map)) baked.set(map, new Pathfinders(still, sources.get(map)?.now() ?? bakeMesh(still)));
  return baked.get(map)!;
}

/** As `navigationOf`, but on the server nobody waits: it is undefined while another thread bakes it. */
export function navigationIfReady(around: MapInWorld): Navigation | undefined {
  const source = sources.get(around.island.still);
  return !source || source.ifReady() ? navigationOf(around) : undefined;
}
