import type { Condition } from './drives.ts';
import { GRID_CELLS } from './grid.ts';

/** The region of a square that no path may enter. */
export const CLOSED = 0;

/** A map's squares and their links, by index and in order of their keys. Flat arrays pass between threads as they are. */
export interface NavigationMesh {
  keys: Float64Array;
  /** The x and z of a single cell's spot, then the least and the most height of the floor. */
  places: Float32Array;
  costs: Uint8Array;
  /** By square, of those that only some settings of the switches have. */
  conditions: Map<number, Condition>;
  /** Squares that are always joined have the same. One with a condition has its own. */
  regions: Uint32Array;
  /** A square's neighbours are those of `links` from its own entry here up to the next. */
  firstLinks: Uint32Array;
  links: Uint32Array;
}

/** Sorts squares by size, then row, then column. */
export const keyOf = (column: number, row: number, cells: number): number =>
  (cells * GRID_CELLS + row) * GRID_CELLS + column;

/** The columns and rows of squares, from their sorted keys. */
export class SquareIndex {
  constructor(private readonly keys: Float64Array) {}

  column(square: number): number {
    return (this.keys[square]! >>> 0) & (GRID_CELLS - 1);
  }

  row(square: number): number {
    return this.keys[square]! >>> 16;
  }

  cells(square: number): number {
    return Math.floor(this.keys[square]! / GRID_CELLS ** 2);
  }

  holds(square: number, column: number, row: number): boolean {
    const start = -this.cells(square);
    return (column & start) === this.column(square) && (row & start) === this.row(square);
  }

  /** Every square with a cell that is within `reach` columns and rows of this one. */
  near(column: number, row: number, reach: number): number[] {
    const { keys } = this;
    const squares: number[] = [];
    const largest = keys.length > 0 ? this.cells(keys.length - 1) : 0;
    const [left, right] = [Math.max(0, column - reach), Math.min(GRID_CELLS - 1, column + reach)];
    const [first, last] = [Math.max(0, row - reach), Math.min(GRID_CELLS - 1, row + reach)];
    for (let cells = 1; cells <= largest; cells *= 2) {
      for (let each = first & -cells; each <= last; each += cells) {
        const end = keyOf(right, each, cells);
        for (
          let at = this.firstFrom(keyOf(left & -cells, each, cells));
          at < keys.length && keys[at]! <= end;
          at++
        )
          squares.push(at);
      }
    }
    return squares;
  }

  private firstFrom(key: number): number {
    let low = 0;
    for (let high = this.keys.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.keys[middle]! < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
