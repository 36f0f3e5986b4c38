import type { Condition } from './drives.ts';
import { SIDES } from './grid.ts';
import type { HeightRange } from './open-floors.ts';
import type { Spot, Spots } from './spots.ts';

/** What a unit of length on a square counts for, which keeps paths off walls and edges where there is room. */
export const COSTS = {
  /** Any straight line over it can be walked. */
  open: 1,
  /** A cell beside a wall or an edge. It is walked through by its spot. */
  border: 2,
  /** The same, where a hero touches the wall or stands past the edge. */
  tight: 3,
} as const;

/** A piece of one floor: `cells` by `cells` of the grid, which is a power of two, from `column` and `row` on. */
export interface Square extends HeightRange {
  column: number;
  row: number;
  cells: number;
  cost: number;
  /** Of a single cell: where a hero stands in it, and by side the height of the floor that it leads to. */
  spot?: { x: number; z: number; nextHeights: (number | undefined)[] };
  /** With none, it is there however the switches are set. */
  condition?: Condition | undefined;
}

export function squareOf(spot: Spot, spots: Spots): Square {
  const { x, y, z, column, row, isPlain } = spot;
  const cost = !isPlain ? COSTS.tight : spots.isSurrounded(spot) ? COSTS.open : COSTS.border;
  const nextHeights = SIDES.map((_, side) => spots.nextOf(spot, side)?.y);
  return { column, row, cells: 1, low: y, top: y, cost, spot: { x, z, nextHeights } };
}
