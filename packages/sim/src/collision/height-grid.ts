import type { Vec2, Vec3 } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import { scratchPoint } from '../scratch-point.ts';

const anyWay = scratchPoint();

/** How many points a map of this size has along each side: about one a unit. */
export function gridSide(size: number): number {
  return Math.ceil(size) + 1;
}

/** The ground: a square of heights in rows from -Z to +Z, with two flat triangles in each cell. */
export class HeightGrid {
  /** Points along each side: about one a unit. A point's index is `row * side + column`. */
  readonly side: number;
  /** Units between neighbouring points. */
  readonly spacing: number;

  constructor(
    /** The length of each side, in units. The grid is centred on the origin. */
    readonly size: number,
    /** The height of each point, by index. The constructor throws unless there are `side`² of them. */
    readonly heights: Float32Array,
  ) {
    this.side = gridSide(size);
    this.spacing = size / (this.side - 1);
    if (heights.length !== this.side * this.side) {
      throw new RangeError(`A map ${size} u across needs ${this.side}² heights, not ${heights.length}`);
    }
  }

  /** A grid `size` units across, with the height that `heightAt` gives at each point. */
  static from(size: number, heightAt: (x: number, z: number) => number): HeightGrid {
    const side = gridSide(size);
    const grid = new HeightGrid(size, new Float32Array(side * side));
    for (let index = 0; index < side * side; index++) {
      grid.heights[index] = heightAt(grid.xOf(index), grid.zOf(index));
    }
    return grid;
  }

  /** The X of the point with this index. */
  xOf(index: number): number {
    return (index % this.side) * this.spacing - this.size / 2;
  }

  /** The Z of the point with this index. */
  zOf(index: number): number {
    return Math.floor(index / this.side) * this.spacing - this.size / 2;
  }

  /** The height of the point with this index. */
  yOf(index: number): number {
    return this.heights[index]!;
  }

  /** The position of the point with this index. */
  pointOf(index: number): Vec3 {
    return { x: this.xOf(index), y: this.yOf(index), z: this.zOf(index) };
  }

  /** The index of the point that is nearest to a place. */
  indexNear(x: number, z: number): number {
    return Math.round(this.#toCells(z)) * this.side + Math.round(this.#toCells(x));
  }

  /** The six point indices of a cell's triangles, wound to face up. `heightAt` lies on exactly these. */
  trianglesOf(column: number, row: number): number[] {
    const nw = row * this.side + column;
    const [ne, sw, se] = [nw + 1, nw + this.side, nw + this.side + 1];
    return splitsFromNorthWest(column, row) ? [nw, sw, se, nw, se, ne] : [nw, sw, ne, ne, sw, se];
  }

  /** Off the map, this is the height of the nearest edge. */
  heightAt(x: number, z: number): number {
    const { heights, side } = this;
    const cellsX = this.#toCells(x);
    const cellsZ = this.#toCells(z);
    const column = Math.min(side - 2, Math.floor(cellsX));
    const row = Math.min(side - 2, Math.floor(cellsZ));
    const u = cellsX - column;
    const v = cellsZ - row;
    const index = row * side + column;
    const nw = heights[index]!;
    const ne = heights[index + 1]!;
    const sw = heights[index + side]!;
    const se = heights[index + side + 1]!;
    if (splitsFromNorthWest(column, row)) {
      return u > v ? nw + (ne - nw) * u + (se - ne) * v : nw + (se - sw) * u + (sw - nw) * v;
    }
    return u + v < 1 ? nw + (ne - nw) * u + (sw - nw) * v : se + (sw - se) * (1 - u) + (ne - se) * (1 - v);
  }

  /** The rise over the run of the triangle at a point. Sets `uphill` to the direction in which it rises. */
  slopeAt(x: number, z: number, uphill: Vec2): number {
    const { heights, side } = this;
    const cellsX = this.#toCells(x);
    const cellsZ = this.#toCells(z);
    const column = Math.min(side - 2, Math.floor(cellsX));
    const row = Math.min(side - 2, Math.floor(cellsZ));
    const u = cellsX - column;
    const v = cellsZ - row;
    // Each triangle has one edge along X and one along Z. These say which of its cell's they are.
    const isNorth = splitsFromNorthWest(column, row) ? u > v : u + v < 1;
    const isWest = splitsFromNorthWest(column, row) !== isNorth;
    const alongX = row * side + column + (isNorth ? 0 : side);
    const alongZ = row * side + column + (isWest ? 0 : 1);
    const riseX = heights[alongX + 1]! - heights[alongX]!;
    const riseZ = heights[alongZ + side]! - heights[alongZ]!;
    const rise = lengthOf(riseX, riseZ);
    uphill.x = rise && riseX / rise;
    uphill.z = rise && riseZ / rise;
    return rise / this.spacing;
  }

  /** The gentler of the two triangles beside the line between two neighbouring points. */
  slopeBetween(from: number, to: number): number {
    const x = (this.xOf(from) + this.xOf(to)) / 2;
    const z = (this.zOf(from) + this.zOf(to)) / 2;
    const aside = this.spacing / 10;
    return Math.min(this.slopeAt(x - aside, z - aside, anyWay), this.slopeAt(x + aside, z + aside, anyWay));
  }

  /** The lowest and highest ground at a point and `reach` away from it along each axis. */
  rangeAround(x: number, z: number, reach: number): { lowest: number; highest: number } {
    const samples = [
      this.heightAt(x, z),
      this.heightAt(x - reach, z),
      this.heightAt(x + reach, z),
      this.heightAt(x, z - reach),
      this.heightAt(x, z + reach),
    ];
    return { lowest: Math.min(...samples), highest: Math.max(...samples) };
  }

  /** Walks out from `starts` over the points that are `open`. Gives the steps to each point, or -1. */
  stepsFrom(
    starts: readonly number[],
    open: (index: number, from: number) => boolean = () => true,
  ): Int32Array {
    const { side } = this;
    const steps = new Int32Array(side * side).fill(-1);
    const queue = [...starts];
    for (const start of starts) steps[start] = 0;
    const visit = (index: number, from: number) => {
      if (steps[index] !== -1 || !open(index, from)) return;
      steps[index] = steps[from]! + 1;
      queue.push(index);
    };
    for (const index of queue) {
      if (index % side > 0) visit(index - 1, index);
      if (index % side < side - 1) visit(index + 1, index);
      if (index >= side) visit(index - side, index);
      if (index < side * (side - 1)) visit(index + side, index);
    }
    return steps;
  }

  /** The indices of all the points that pass a test. */
  indicesWhere(wanted: (index: number) => boolean): number[] {
    const indices: number[] = [];
    for (let index = 0; index < this.heights.length; index++) if (wanted(index)) indices.push(index);
    return indices;
  }

  #toCells(position: number): number {
    return Math.min(this.side - 1, Math.max(0, (position + this.size / 2) / this.spacing));
  }
}

/** Diagonals alternate like a chessboard, so that slopes have no grain. */
function splitsFromNorthWest(column: number, row: number): boolean {
  return (column + row) % 2 === 0;
}
