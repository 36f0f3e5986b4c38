import { GRID_CELLS, Grid, type MapInWorld } from './grid.ts';
import { OpenFloors, type Contents, type HeightRange } from './open-floors.ts';
import { Spots } from './spots.ts';
import { COSTS, squareOf, type Square } from './square.ts';
import { SwitchedFloors } from './switched-floors.ts';

/** A smaller area is quicker to try cell by cell. */
const LEAST_OPEN_CELLS = 4;
const FEW_TRIANGLES = 100;

/**
 * Finds every floor of a map that a hero can stand on, as squares of a quadtree: large ones on open ground, and single
 * cells along walls and edges. It reads only what is solid, so maps of one level can share the result.
 */
export function surveyFloors({ island, world }: MapInWorld): Square[] {
  const grid = new Grid({ island: island.still, world });
  const { map, cellUnits, rules } = grid;
  const [spots, open, switched] = [new Spots(grid), new OpenFloors(grid), new SwitchedFloors(grid)];
  const found: Square[] = [];

  /** Gives the open squares that fill this one, which may yet be joined to others. The rest go to `found`. */
  function visit(column: number, row: number, cells: number, outer: Contents): Square[] {
    if (cells === 1) {
      const squares =
        switched.inCell(column, row) ?? spots.inCell(column, row).map((spot) => squareOf(spot, spots));
      found.push(...squares.filter(({ cost }) => cost !== COSTS.open));
      return squares.filter(({ cost }) => cost === COSTS.open);
    }

    let contents = outer;
    if (cells >= LEAST_OPEN_CELLS) {
      const middle = (cells - 1) / 2;
      // As far as a hero reaches who stands in the next cell.
      const half = (middle + 1) * cellUnits + rules.radius;
      const area = { x: grid.toUnits(column + middle), z: grid.toUnits(row + middle), half };
      if (Math.max(Math.abs(area.x), Math.abs(area.z)) - half > map.size / 2) return [];
      contents = open.within(area, outer);
      const floors = !switched.touches(area) && open.floorsOf(area, contents);
      if (floors) return floors.map(({ low, top }) => ({ column, row, cells, low, top, cost: COSTS.open }));
      // One search of the map's triangles then serves every cell here.
      if (cells === LEAST_OPEN_CELLS && contents.triangles.length < FEW_TRIANGLES)
        map.solids.near(area.x, area.z, half + cellUnits, -Infinity, Infinity);
    }

    const half = cells / 2;
    const [first, ...others] = [
      visit(column, row, half, contents),
      visit(column + half, row, half, contents),
      visit(column, row + half, half, contents),
      visit(column + half, row + half, half, contents),
    ] as const;
    const joined: Square[] = [];
    const used = new Set<Square>();
    for (const square of first) {
      const parts = [
        square,
        ...others.flatMap((quarter) => quarter.find((other) => isLevel([square, other])) ?? []),
      ];
      if (parts.length < 4 || !isLevel(parts)) continue;
      for (const part of parts) used.add(part);
      joined.push({ column, row, cells, ...rangeOf(parts), cost: COSTS.open, condition: square.condition });
    }
    found.push(...[first, ...others].flat().filter((square) => !used.has(square)));
    return joined;
  }

  /** Open squares side by side that are this near in height are one floor, since no other fits between. */
  function isLevel(parts: readonly Square[]): boolean {
    const { low, top } = rangeOf(parts);
    const { condition } = parts[0]!;
    // The heights within a square are read from the still map, which does not have a mover's slopes.
    return (
      top - low <= (condition ? 0 : map.body.longestRise) &&
      parts.every((part) => part.condition === condition)
    );
  }

  return visit(0, 0, GRID_CELLS, open.all).concat(found);
}

const rangeOf = (parts: readonly Square[]): HeightRange => ({
  low: Math.min(...parts.map(({ low }) => low)),
  top: Math.max(...parts.map(({ top }) => top)),
});
