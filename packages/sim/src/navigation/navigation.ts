import type { Vec3 } from '@tidewake/schema';
import type { GameMap } from '../map/game-map.ts';
import { MOVING, OFF, ON, drivesOf, mapWith, statesOf, type DriveState } from './drives.ts';
import { Floors } from './floors.ts';
import { Grid, type MapInWorld } from './grid.ts';
import { Layout } from './layout.ts';
import type { NavigationMesh } from './mesh.ts';
import { Pathfinder, type Path } from './pathfinder.ts';

const KEPT_STATES = 32;

/** One map's mesh, with a pathfinder for each state of its gates that is in use. All rooms share it. */
export class Pathfinders {
  /** By state, with the last used at the end. */
  private readonly kept = new Map<string | undefined, Pathfinder>();
  private readonly grid: Grid;

  constructor(
    still: MapInWorld,
    private readonly mesh: NavigationMesh,
  ) {
    this.grid = new Grid(still);
  }

  for(states: readonly DriveState[] | undefined): Pathfinder {
    const { kept } = this;
    const key = states?.join('');
    const pathfinder = kept.get(key) ?? this.create(states);
    kept.delete(key);
    if (kept.size >= KEPT_STATES) kept.delete(kept.keys().next().value);
    kept.set(key, pathfinder);
    return pathfinder;
  }

  private create(states: readonly DriveState[] | undefined): Pathfinder {
    const { mesh, grid } = this;
    const ends = states?.includes(MOVING) ? [OFF, ON] : [OFF];
    const arounds = ends.map((end) => {
      const on = states?.flatMap((state, drive) => ((state === MOVING ? end : state) === ON ? drive : []));
      return on ? { ...grid.around, island: mapWith(grid.map, on) } : grid.around;
    });
    return new Pathfinder(new Floors(mesh, grid, new Layout(mesh, states), arounds));
  }
}

/**
 * The floors of one map, on which paths can be found that a hero can walk without a jump. It minds the switches of the
 * room that the map is bound to, as they are at each call. On a `still` map, all that a switch can open is open.
 */
export class Navigation {
  private readonly fixed: Pathfinder | undefined;
  private seen = { tick: NaN, states: '' };

  constructor(
    private readonly map: GameMap,
    private readonly pathfinders: Pathfinders,
  ) {
    this.fixed = map === map.still || drivesOf(map).length === 0 ? pathfinders.for(undefined) : undefined;
  }

  /** It changes whenever a mover with a switch starts or stops. A path that was found under another may be wrong. */
  get gates(): string {
    const { tick } = this.map.time;
    if (!this.fixed && tick !== this.seen.tick) this.seen = { tick, states: statesOf(this.map).join('') };
    return this.seen.states;
  }

  /**
   * Undefined if either end is nowhere near a floor.
   * @param longestUnits a way that is much longer counts as none, which bounds the search on a large map
   */
  findPath(from: Vec3, to: Vec3, longestUnits = Infinity): Path | undefined {
    return this.now().findPath(from, to, longestUnits);
  }

  /** A number that two places share if a path joins them, found with no search. Undefined away from any floor. */
  regionAt(point: Vec3): number | undefined {
    return this.now().regionAt(point);
  }

  /** Its triangles, to draw. */
  triangles(): [positions: number[], indices: number[]] {
    return this.now().triangles();
  }

  private now(): Pathfinder {
    return this.fixed ?? this.pathfinders.for(statesOf(this.map));
  }
}
