import type { GameMap } from '../map/index.ts';
import { bakeMesh } from './bake.ts';
import type { MapInWorld } from './grid.ts';
import type { NavigationMesh } from './mesh.ts';
import { Navigation } from './navigation.ts';

/** Where a map's mesh comes from, if it is not simply baked by whoever first asks. */
export interface MeshSource {
  /** Gives the mesh, however long that takes. */
  now(): NavigationMesh;
  /** Gives the mesh if that takes no time. If not, it sees to it that a later call will. */
  ifReady(): NavigationMesh | undefined;
}

const sources = new WeakMap<GameMap, MeshSource>();
const known = new WeakMap<GameMap, Navigation>();

/** For the server, which bakes in another thread and keeps the result on disk. */
export function setMeshSource(map: GameMap, source: MeshSource): void {
  sources.set(map, source);
}

/** A map's navigation, which is kept for as long as the map is. If it is not ready, this bakes it, and all else waits. */
export function navigationOf(map: MapInWorld): Navigation {
  const { island } = map;
  if (!known.has(island)) known.set(island, new Navigation(map, sources.get(island)?.now() ?? bakeMesh(map)));
  return known.get(island)!;
}

/** As `navigationOf`, but on the server nobody waits: it is undefined while another thread bakes it. */
export function navigationIfReady(map: MapInWorld): Navigation | undefined {
  const source = sources.get(map.island);
  return !source || source.ifReady() ? navigationOf(map) : undefined;
}
