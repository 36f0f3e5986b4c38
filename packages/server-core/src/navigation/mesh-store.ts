import { createHash, type BinaryLike } from 'node:crypto';
import { perMap, type GameMap } from '@tidewake/sim';
import { bakeInputsOf, bakeMesh, setMeshSource, type NavigationMesh } from '@tidewake/sim/internal';
import type { LoadedData } from '../data/index.ts';
import type { Log } from '../observe/index.ts';
import { BakeQueue } from './bake-queue.ts';
import { createBaker } from './baker.ts';
import type { MeshCache } from './mesh-cache.ts';

/** A worker thread cannot load TypeScript. Run from its sources, as in tests, the engine bakes before it listens. */
const HAS_THREAD = !import.meta.url.endsWith('.ts');

const hashOf = (parts: readonly BinaryLike[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 32);

/** Gives each map its navigation mesh: from memory, from the cache, or baked. Maps that are alike share one. */
export class MeshStore {
  private readonly meshes = new Map<string, NavigationMesh>();
  private readonly loads = new Map<string, Promise<void>>();
  private readonly queue: BakeQueue;
  private readonly bakeHere: ReturnType<typeof createBaker>;

  readonly keysOf = perMap((map) => {
    const { floors, doors } = bakeInputsOf({ island: map, world: this.loaded.data.world });
    const floorsKey = hashOf(floors);
    return { floorsKey, key: hashOf([floorsKey, doors]) };
  });

  constructor(
    private readonly loaded: Pick<LoadedData, 'data' | 'maps' | 'mapFiles'>,
    private readonly cache?: MeshCache,
    private readonly log?: Log,
  ) {
    this.queue = new BakeQueue(loaded.data.world);
    this.bakeHere = createBaker(loaded.data.world);
    for (const map of loaded.maps) {
      setMeshSource(map, {
        now: () => this.stored(map) ?? this.keep(map, this.bakeHere(map, this.keysOf(map).floorsKey)),
        ifReady: () => {
          void this.load(map);
          return this.meshes.get(this.keysOf(map).key);
        },
      });
    }
  }

  /** Resolves once the map has a mesh. If baking fails, that mesh is empty. */
  load(map: GameMap): Promise<void> {
    const { key } = this.keysOf(map);
    if (!this.loads.has(key)) this.loads.set(key, this.stored(map) ? Promise.resolve() : this.bake(map));
    return this.loads.get(key)!;
  }

  stop(): void {
    this.queue.stop();
  }

  private stored(map: GameMap): NavigationMesh | undefined {
    const { key } = this.keysOf(map);
    const mesh = this.meshes.get(key) ?? this.cache?.read(key);
    if (mesh) this.meshes.set(key, mesh);
    return mesh;
  }

  private async bake(map: GameMap): Promise<void> {
    const { key, floorsKey } = this.keysOf(map);
    try {
      const mapFile = this.loaded.mapFiles[map.index]!;
      this.keep(
        map,
        HAS_THREAD ? await this.queue.bake({ mapFile, floorsKey }) : this.bakeHere(map, floorsKey),
      );
    } catch (error) {
      this.log?.error({ err: error }, `could not bake navigation for the map "${map.id}"`);
      this.meshes.set(key, bakeMesh({ island: map, world: this.loaded.data.world }, []));
    }
  }

  private keep(map: GameMap, mesh: NavigationMesh): NavigationMesh {
    const { key } = this.keysOf(map);
    this.meshes.set(key, mesh);
    this.cache?.write(key, mesh);
    this.log?.info({ map: map.id }, 'baked navigation');
    return mesh;
  }
}
