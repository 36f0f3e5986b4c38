import type { Vec3 } from '@tidewake/schema';
import { groundDistance } from '../plane.ts';
import { Floors, type Waypoint } from './floors.ts';
import { Grid, type MapInWorld } from './grid.ts';
import { CLOSED, type NavigationMesh } from './mesh.ts';
import { Search } from './search.ts';
import { straighten } from './straighten.ts';
import { canWalk } from './walking.ts';

/** How far from a floor a point may be and still count as on it. */
const NEAR = { beside: 2, above: 1.5 };
/** Of a hero's radius: how near a path must end to a goal where nobody can stand, such as in a tree. */
const ARRIVED_RADII = 3;
const KEPT_SEARCHES = { count: 16, mostSquares: 50_000 };

export interface Path {
  /** From the start, turn by turn. */
  corners: Vec3[];
  /** If not, it ends as near to the goal as it can. */
  arrives: boolean;
}

/** The floors of one map, on which paths can be found that a hero can walk without a jump. */
export class Navigation {
  private readonly floors: Floors;
  /** By goal, oldest first. */
  private readonly searches = new Map<string, Search>();

  constructor(map: MapInWorld, mesh: NavigationMesh) {
    this.floors = new Floors(mesh, new Grid(map));
  }

  /**
   * Undefined if either end is nowhere near a floor.
   * @param longestUnits a way that is much longer counts as none, which bounds the search on a large map
   */
  findPath(from: Vec3, to: Vec3, longestUnits = Infinity): Path | undefined {
    const { floors } = this;
    const { regions } = floors.mesh;
    const start = this.startAt(from);
    const goal = this.locate(to, () => true);
    if (!start || !goal) return undefined;

    const isJoined = (square: number) => regions[square] === regions[start.square];
    const nearest = isJoined(goal.square)
      ? undefined
      : (floors.nearest(to, groundDistance(start, to), isJoined) ?? start);
    const end = nearest ? floors.pointIn(nearest.square, to) : goal;
    const way = floors.isOpenBetween(start, end)
      ? []
      : this.searchFor(end, start).wayFrom(start, longestUnits);
    if (!way) return { corners: [floors.feetAt(start)], arrives: false };

    // Beside a wall, the floors hold only one point of each cell. The true ends are a stride or two from those.
    const first = this.stepOff(start, from);
    const last = this.stepOff(end, to);
    const corners = straighten([...first, start, ...way, end, ...last], floors);
    const reached = corners.at(-1)!;
    const isNear =
      groundDistance(reached, to) <= ARRIVED_RADII * floors.grid.rules.radius &&
      Math.abs(reached.y - to.y) <= NEAR.above;
    return { corners, arrives: isNear && (end === goal || last.length > 0) };
  }

  /** A number that two places share if a path joins them, found with no search. Undefined away from any floor. */
  regionAt(point: Vec3): number | undefined {
    const start = this.startAt(point);
    return start && this.floors.mesh.regions[start.square];
  }

  /** Its triangles, to draw. */
  triangles(): [positions: number[], indices: number[]] {
    const { floors } = this;
    const corners = [...floors.mesh.regions].flatMap((region, square) =>
      region === CLOSED ? [] : floors.outline(square),
    );
    return [
      corners.flatMap(({ x, y, z }) => [x, y, z]),
      corners.flatMap((_, at) => (at % 4 === 0 ? [at, at + 1, at + 2, at, at + 2, at + 3] : [])),
    ];
  }

  private startAt(point: Vec3): Waypoint | undefined {
    return this.locate(point, (square) => this.floors.mesh.regions[square] !== CLOSED);
  }

  private locate(point: Vec3, wanted: (square: number) => boolean): Waypoint | undefined {
    const { floors } = this;
    if (!Number.isFinite(point.x + point.y + point.z)) return undefined;
    const found = floors.nearest(point, NEAR.beside, wanted);
    return found && Math.abs(floors.feetAt(found).y - point.y) <= NEAR.above ? found : undefined;
  }

  /** A place as a point of a path, if it is not the point itself, and a short walk from it. */
  private stepOff(point: Waypoint, { x, y, z }: Vec3): Vec3[] {
    const { around, rules } = this.floors.grid;
    const distance = groundDistance(point, { x, z });
    if (distance === 0 || distance > ARRIVED_RADII * rules.radius) return [];
    return canWalk(this.floors.feetAt(point), { x, y, z }, around) ? [{ x, y, z }] : [];
  }

  private searchFor(goal: Waypoint, start: Waypoint): Search {
    const { searches, floors } = this;
    const key = [goal.square, ...[goal.x, goal.z].map((at) => Math.round(floors.grid.toCells(at)))].join();
    const search = searches.get(key) ?? new Search(floors, goal, start);
    searches.delete(key);
    for (const [other, { size }] of searches)
      if (searches.size >= KEPT_SEARCHES.count || size > KEPT_SEARCHES.mostSquares) searches.delete(other);
    searches.set(key, search);
    return search;
  }
}
