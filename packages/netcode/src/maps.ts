import { GameEvent, mapIds } from '@tidewake/schema';
import type { GameData } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { loadMap } from './link/game-data.ts';

const RETRY_MS = 2000;

/** Work that must be done before a map is shown, such as loading its level. `isAhead` is for `preloadMap`, which has time for more. */
export type PrepareMap = (mapId: string, data: GameData, isAhead?: boolean) => Promise<unknown>;

/** The maps that a connection has downloaded, by index. It fetches only those that its hero enters, or that a feature preloads. */
export class Maps {
  /** When a map that the hero is on fails to load. It is emitted once for each map, however many tries fail. */
  readonly failed = new GameEvent();
  private readonly loaded = new Map<number, GameMap>();
  private readonly loading = new Map<number, Promise<GameMap>>();
  private readonly wanted = new Set<number>();
  private readonly failing = new Set<number>();

  constructor(
    private readonly url: string,
    private readonly data: GameData,
    private readonly prepare?: PrepareMap,
  ) {}

  /** Calls that overlap share one download. */
  load(index: number): Promise<GameMap> {
    const loading = this.loading.get(index) ?? this.download(index);
    this.loading.set(index, loading);
    return loading;
  }

  preload(mapId: string): Promise<boolean> {
    const ids = mapIds(this.data.world);
    if (!ids.includes(mapId))
      throw new RangeError(`There is no map "${mapId}". The maps are ${ids.join(', ')}`);
    return this.load(ids.indexOf(mapId))
      .then(() => this.prepare?.(mapId, this.data, true))
      .then(
        () => true,
        () => false,
      );
  }

  /** Gives a map if it is here, and otherwise sends for it. Asking again after a failure tries again. */
  get(index: number): GameMap | undefined {
    const map = this.loaded.get(index);
    if (map || this.wanted.has(index)) return map;
    this.wanted.add(index);
    this.load(index).catch(() => {
      setTimeout(() => this.wanted.delete(index), RETRY_MS);
      if (!this.failing.has(index)) this.failed.emit();
      this.failing.add(index);
    });
    return undefined;
  }

  private async download(index: number): Promise<GameMap> {
    try {
      const [map] = await Promise.all([
        loadMap(this.url, this.data, index),
        this.prepare?.(mapIds(this.data.world)[index]!, this.data),
      ]);
      this.loaded.set(index, map);
      return map;
    } catch (error) {
      this.loading.delete(index);
      throw error;
    }
  }
}
