import { GameEvent, mapIds } from '@tidewake/schema';
import type { GameData } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { loadMap } from './link/game-data.ts';

const RETRY_MS = 2000;

/** Work that must be done before a map is shown, such as loading its models. */
export type PrepareMap = (mapId: string, data: GameData) => Promise<unknown>;

/** The maps that a connection has downloaded, by index. It fetches only those that its hero enters. */
export class Maps {
  /** When a map that the hero is on fails to load. It is emitted once for each map, however many tries fail. */
  readonly failed = new GameEvent();
  private readonly loaded = new Map<number, GameMap>();
  private readonly wanted = new Set<number>();
  private readonly failing = new Set<number>();

  constructor(
    private readonly url: string,
    private readonly data: GameData,
    private readonly prepare?: PrepareMap,
  ) {}

  async load(index: number): Promise<GameMap> {
    const known = this.loaded.get(index);
    if (known) return known;
    const [map] = await Promise.all([
      loadMap(this.url, this.data, index),
      this.prepare?.(mapIds(this.data.world)[index]!, this.data),
    ]);
    this.loaded.set(index, map);
    return map;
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
}
