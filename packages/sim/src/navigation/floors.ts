import type { Vec2, Vec3 } from '@tidewake/schema';
import type { Surroundings } from '../hero/footing.ts';
import { clamp, type Grid } from './grid.ts';
import type { Layout } from './layout.ts';
import { SquareIndex, type NavigationMesh } from './mesh.ts';
import { COSTS } from './square.ts';
import { canWalk, type Gait } from './walking.ts';

/** A point on the floor of one square. */
export interface Waypoint extends Vec2 {
  square: number;
}

/** The most pieces along each side of a square that is drawn on uneven ground. */
const MOST_DRAWN_PIECES = 16;
const QUAD = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
] as const;

/** Reads a baked mesh in one state of its drives: where its squares are, and what lies along a line over them. */
export class Floors extends SquareIndex {
  constructor(
    readonly mesh: NavigationMesh,
    readonly grid: Grid,
    readonly layout: Layout,
    /** The map in that state. While a drive moves, it is the map at each end of that. */
    private readonly arounds: readonly Surroundings[],
  ) {
    super(mesh.keys);
  }

  canWalk(from: Vec3, to: Vec3, gait?: Gait): boolean {
    return this.arounds.every((around) => canWalk(from, to, around, gait));
  }

  isOpen(square: number): boolean {
    return this.mesh.costs[square] === COSTS.open;
  }

  /** The nearest point of a square that a path may pass through. It may lie `beyond` the middles of its outer cells. */
  pointIn(square: number, { x, z }: Vec2, beyond = 0): Waypoint {
    const { grid, mesh } = this;
    if (!this.isOpen(square)) return { square, x: mesh.places[4 * square]!, z: mesh.places[4 * square + 1]! };
    const last = this.cells(square) - 1 + beyond;
    const column = this.column(square);
    const row = this.row(square);
    return {
      square,
      x: clamp(x, grid.toUnits(column - beyond), grid.toUnits(column + last)),
      z: clamp(z, grid.toUnits(row - beyond), grid.toUnits(row + last)),
    };
  }

  feetAt({ square, x, z }: Waypoint): Vec3 {
    const { places } = this.mesh;
    return { x, y: this.grid.heightAt(x, z, places[4 * square + 2]!, places[4 * square + 3]!), z };
  }

  /** The nearest point on a square that is `wanted`, no farther than `units` along X or Z, to the nearest cell. */
  nearest(to: Vec3, units: number, wanted: (square: number) => boolean): Waypoint | undefined {
    const { grid, mesh } = this;
    const [column, row] = [Math.round(grid.toCells(to.x)), Math.round(grid.toCells(to.z))];
    const farthest = Math.ceil(units / grid.cellUnits);
    for (let reach = 0; ; reach = Math.min(farthest, 2 * reach || 1)) {
      let best: Waypoint | undefined;
      let least = Infinity;
      for (const square of this.near(column, row, reach)) {
        if (!this.layout.has(square) || !wanted(square)) continue;
        const point = this.pointIn(square, to, 0.499);
        const rise = to.y - clamp(to.y, mesh.places[4 * square + 2]!, mesh.places[4 * square + 3]!);
        const squared = (point.x - to.x) ** 2 + rise ** 2 + (point.z - to.z) ** 2;
        if (squared < least) [best, least] = [point, squared];
      }
      if (reach === farthest || Math.sqrt(least) <= (reach + 0.1) * grid.cellUnits) return best;
    }
  }

  /** Where to leave a point's square for a neighbour, and where that enters it, on the way toward a place. */
  crossing(from: Waypoint, next: number, toward: Vec2): [Waypoint, Waypoint] {
    const { grid } = this;
    const { square } = from;
    const small = this.cells(square) < this.cells(next) ? square : next;
    const large = small === square ? next : square;
    const isAcross = (this.row(small) & -this.cells(large)) === this.row(large);
    const [over, along] = isAcross ? (['x', 'z'] as const) : (['z', 'x'] as const);
    const [start, nextStart] = isAcross
      ? [this.column(square), this.column(next)]
      : [this.row(square), this.row(next)];
    const border = grid.toUnits(Math.max(start, nextStart) - 0.5);
    const share = clamp((border - from[over]) / (toward[over] - from[over]) || 0, 0, 1);
    const first = isAcross ? this.row(small) : this.column(small);
    const offset = clamp(
      from[along] + share * (toward[along] - from[along]),
      grid.toUnits(first),
      grid.toUnits(first + this.cells(small) - 1),
    );
    const point = isAcross ? { x: border, z: offset } : { x: offset, z: border };
    return [this.pointIn(square, point), this.pointIn(next, point)];
  }

  /** Whether the line between two points lies on open squares that are linked. */
  isOpenBetween(from: Waypoint, to: Waypoint): boolean {
    const { grid, mesh, layout } = this;
    // In these, a cell reaches from its index to the next.
    const u = grid.toCells(from.x) + 0.5;
    const v = grid.toCells(from.z) + 0.5;
    const du = (to.x - from.x) / grid.cellUnits;
    const dv = (to.z - from.z) / grid.cellUnits;
    for (let { square } = from; this.isOpen(square);) {
      if (square === to.square) return true;
      const cells = this.cells(square);
      let column = this.column(square);
      let row = this.row(square);
      const leavesAcross = du === 0 ? Infinity : (column + (du > 0 ? cells : 0) - u) / du;
      const leavesDown = dv === 0 ? Infinity : (row + (dv > 0 ? cells : 0) - v) / dv;
      if (Math.min(leavesAcross, leavesDown) > 1) return false;
      if (leavesAcross < leavesDown) {
        column += du > 0 ? cells : -1;
        row = clamp(Math.floor(v + leavesAcross * dv), row, row + cells - 1);
      } else {
        row += dv > 0 ? cells : -1;
        column = clamp(Math.floor(u + leavesDown * du), column, column + cells - 1);
      }
      let link = mesh.firstLinks[square]!;
      const end = mesh.firstLinks[square + 1]!;
      while (link < end && !(this.holds(mesh.links[link]!, column, row) && layout.has(mesh.links[link]!)))
        link++;
      if (link === end) return false;
      square = mesh.links[link]!;
    }
    return false;
  }

  /** The corners of the pieces that a square is drawn in, four to each. */
  outline(square: number): Vec3[] {
    const { grid, mesh } = this;
    if (mesh.costs[square] === COSTS.tight) {
      // The rest of its cell is in a wall or past an edge.
      const { x, y, z } = this.feetAt(this.pointIn(square, { x: 0, z: 0 }));
      const half = grid.cellUnits / 5;
      return QUAD.map(([across, down]) => ({
        x: x + (2 * across - 1) * half,
        y,
        z: z + (2 * down - 1) * half,
      }));
    }
    const cells = this.cells(square);
    const isFlat = mesh.places[4 * square + 2] === mesh.places[4 * square + 3];
    const step = isFlat ? cells : Math.max(2, cells / MOST_DRAWN_PIECES);
    const corners: Vec3[] = [];
    for (let row = 0; row < cells; row += step) {
      for (let column = 0; column < cells; column += step) {
        for (const [across, down] of QUAD) {
          const x = grid.toUnits(this.column(square) + column + across * step - 0.5);
          corners.push(
            this.feetAt({ square, x, z: grid.toUnits(this.row(square) + row + down * step - 0.5) }),
          );
        }
      }
    }
    return corners;
  }
}
