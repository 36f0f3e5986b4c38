import type { Vec3 } from '@tidewake/schema';
import { groundDistance } from '../plane.ts';
import type { Floors, Waypoint } from './floors.ts';
import { CLOSED } from './mesh.ts';
import { Search } from './search.ts';
import { straighten } from './straighten.ts';

/** How far from a floor a point may be and still count as on it. */
const NEAR = { beside: 2, above: 1.5 };
/** Of a hero's radius: how near a path must end to a goal where nobody can stand, such as in a tree. */
const ARRIVED_RADII = 3;
const KEPT_SEARCHES = { count: 16, mostSquares: 50_000 };

/** By pathfinder and goal, oldest first. All maps share these, so those in use push out the searches of the others. */
const searches = new Map<string, Search>();
let pathfinderCount = 0;

export interface Path {
  /** From the start, turn by turn. */
  corners: Vec3[];
  /** If not, it ends as near to the goal as it can. */
  arrives: boolean;
}

/** Does the work of `Navigation` for one state of a map's gates. */
export class Pathfinder {
  private readonly id = pathfinderCount++;

  constructor(private readonly floors: Floors) {}

  findPath(from: Vec3, to: Vec3, longestUnits: number): Path | undefined {
    const { floors } = this;
    const { layout } = floors;
    const start = this.startAt(from);
    const goal = this.locate(to, () => true);
    if (!start || !goal) return undefined;

    const isJoined = (square: number) => layout.regionOf(square) === layout.regionOf(start.square);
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

  regionAt(point: Vec3): number | undefined {
    const start = this.startAt(point);
    return start && this.floors.layout.regionOf(start.square);
  }

  triangles(): [positions: number[], indices: number[]] {
    const { floors } = this;
    const corners = [...floors.mesh.keys.keys()].flatMap((square) =>
      floors.layout.regionOf(square) === CLOSED ? [] : floors.outline(square),
    );
    return [
      corners.flatMap(({ x, y, z }) => [x, y, z]),
      corners.flatMap((_, at) => (at % 4 === 0 ? [at, at + 1, at + 2, at, at + 2, at + 3] : [])),
    ];
  }

  private startAt(point: Vec3): Waypoint | undefined {
    return this.locate(point, (square) => this.floors.layout.regionOf(square) !== CLOSED);
  }

  private locate(point: Vec3, wanted: (square: number) => boolean): Waypoint | undefined {
    const { floors } = this;
    if (!Number.isFinite(point.x + point.y + point.z)) return undefined;
    const found = floors.nearest(point, NEAR.beside, wanted);
    return found && Math.abs(floors.feetAt(found).y - point.y) <= NEAR.above ? found : undefined;
  }

  /** A place as a point of a path, if it is not the point itself, and a short walk from it. */
  private stepOff(point: Waypoint, { x, y, z }: Vec3): Vec3[] {
    const { rules } = this.floors.grid;
    const distance = groundDistance(point, { x, z });
    if (distance === 0 || distance > ARRIVED_RADII * rules.radius) return [];
    return this.floors.canWalk(this.floors.feetAt(point), { x, y, z }) ? [{ x, y, z }] : [];
  }

  private searchFor(goal: Waypoint, start: Waypoint): Search {
    const { id, floors } = this;
    const key = [
      id,
      goal.square,
      ...[goal.x, goal.z].map((at) => Math.round(floors.grid.toCells(at))),
    ].join();
    const search = searches.get(key) ?? new Search(floors, goal, start);
    searches.delete(key);
    for (const [other, { size }] of searches)
      if (searches.size >= KEPT_SEARCHES.count || size > KEPT_SEARCHES.mostSquares) searches.delete(other);
    searches.set(key, search);
    return search;
  }
}
