import { markersOf, type EngineMarker } from '@tidewake/schema/internal';
import type { TypedArray } from 'three';
import { lengthOf } from '../plane.ts';
import { Grid, SIDES, clamp, type MapInWorld } from './grid.ts';
import { loopCoresOf } from './loop-cores.ts';
import { CLOSED, SquareIndex, keyOf, type NavigationMesh } from './mesh.ts';
import type { Square } from './square.ts';
import { surveyFloors } from './survey.ts';

/** Raise it when a change to baking or to collisions makes stored meshes wrong. */
const BAKE_VERSION = 2;
/** A door opens for feet this far under its marker. */
const DOOR_DEPTH_UNITS = 1.5;

/** All that a map's floors depend on, and what its mesh depends on besides. Equal inputs bake to equal results. */
export function bakeInputsOf({ island: map, world }: MapInWorld): {
  floors: (string | TypedArray)[];
  doors: string;
} {
  const { size, water, hasTerrain, ground, colliders, solids, movers } = map;
  const { radius, height, stepHeight, maxSlopeDegrees } = world.movement;
  const rules = [radius, height, stepHeight, maxSlopeDegrees];
  return {
    floors: [
      JSON.stringify([BAKE_VERSION, rules, size, water, hasTerrain, solids.count, colliders.placed]),
      JSON.stringify(movers.map(({ baked }) => baked)),
      ground.heights,
      solids.geometry.getAttribute('position').array,
      solids.geometry.index!.array,
    ],
    doors: JSON.stringify(
      markersOf(map, 'door').map((door) => [door.x, door.y, door.z, door.radius, door.height]),
    ),
  };
}

/**
 * Links a map's floors. It closes them at its doors, so that no path opens one by chance, and where a looping mover is
 * always in the way.
 */
export function bakeMesh(map: MapInWorld, floors = surveyFloors(map)): NavigationMesh {
  const grid = new Grid({ island: map.island.still, world: map.world });
  const cores = loopCoresOf(grid);
  const closed = new Set<Square>();
  const cutOut = (square: Square): Square | Square[] => {
    const isInTheWay =
      grid.doors.some((door) => isAtDoor(square, door, grid)) || cores.some(({ covers }) => covers(square));
    if (!isInTheWay) return square;
    if (square.cells > 1) return quartersOf(square, grid).flatMap(cutOut);
    closed.add(square);
    return square;
  };
  const sortKey = ({ column, row, cells }: Square) => keyOf(column, row, cells);
  const squares = floors.flatMap(cutOut).toSorted((a, b) => sortKey(a) - sortKey(b));
  const keys = Float64Array.from(squares, sortKey);

  const index = new SquareIndex(keys);
  const neighbours = squares.map((): number[] => []);
  squares.forEach((square, from) => {
    for (let side = 0; side < SIDES.length && !closed.has(square); side++) {
      for (const to of neighboursOf(square, side, squares, index, grid)) {
        // The smaller of two squares makes their link.
        if (squares[to]!.cells < square.cells || closed.has(squares[to]!)) continue;
        if (neighbours[from]!.includes(to)) continue;
        neighbours[from]!.push(to);
        neighbours[to]!.push(from);
      }
    }
  });

  const places = new Float32Array(4 * squares.length);
  const firstLinks = new Uint32Array(squares.length + 1);
  const conditions: NavigationMesh['conditions'] = new Map();
  squares.forEach(({ spot, column, row, low, top, condition }, at) => {
    if (condition) conditions.set(at, condition);
    places.set([spot?.x ?? grid.toUnits(column), spot?.z ?? grid.toUnits(row), low, top], 4 * at);
    firstLinks[at + 1] = firstLinks[at]! + neighbours[at]!.length;
  });
  return {
    keys,
    places,
    costs: Uint8Array.from(squares, ({ cost }) => cost),
    conditions,
    regions: regionsOf(neighbours, (at) => !closed.has(squares[at]!), conditions),
    firstLinks,
    links: Uint32Array.from(neighbours.flat()),
  };
}

function isAtDoor({ column, row, cells, low, top }: Square, door: EngineMarker<'door'>, grid: Grid): boolean {
  const gap = (position: number, first: number) =>
    position - clamp(position, grid.toUnits(first), grid.toUnits(first + cells - 1));
  return (
    top >= door.y - DOOR_DEPTH_UNITS &&
    low <= door.y + door.height &&
    lengthOf(gap(door.x, column), gap(door.z, row)) < door.radius + grid.cellUnits
  );
}

function quartersOf(square: Square, grid: Grid): Square[] {
  const cells = square.cells / 2;
  return [0, 1, 2, 3].map((quarter) => {
    const part = {
      ...square,
      cells,
      column: square.column + (quarter % 2) * cells,
      row: square.row + (quarter >> 1) * cells,
    };
    if (cells === 1) part.low = part.top = heightIn(square, part.column, part.row, grid);
    return part;
  });
}

const heightIn = ({ low, top }: Square, column: number, row: number, grid: Grid): number =>
  grid.heightAt(grid.toUnits(column), grid.toUnits(row), low, top);

/** The square that the first cell of one side leads to. Near a switched mover, each state may have its own. */
function neighboursOf(
  square: Square,
  side: number,
  squares: readonly Square[],
  index: SquareIndex,
  grid: Grid,
): number[] {
  const [across, down] = SIDES[side]!;
  if (square.spot && square.spot.nextHeights[side] === undefined) return [];
  const column = square.column + Math.max(0, across) * (square.cells - 1);
  const row = square.row + Math.max(0, down) * (square.cells - 1);
  const floors = index.near(column + across, row + down, 0);
  if (floors.length < 2) return floors;
  const y = square.spot?.nextHeights[side] ?? heightIn(square, column, row, grid);
  const gaps = floors.map((at) => Math.abs(heightIn(squares[at]!, column + across, row + down, grid) - y));
  const least = Math.min(...gaps);
  if (!floors.some((at) => squares[at]!.condition)) return [floors[gaps.indexOf(least)]!];
  // In any one state, the floors of a cell are at least a hero's height apart.
  return floors.filter((_, at) => gaps[at]! <= Math.max(least, grid.rules.height / 2));
}

function regionsOf(
  neighbours: readonly number[][],
  isOpen: (square: number) => boolean,
  conditions: NavigationMesh['conditions'],
): Uint32Array {
  const regions = new Uint32Array(neighbours.length).fill(CLOSED);
  for (let first = 0; first < regions.length; first++) {
    if (regions[first] !== CLOSED || !isOpen(first)) continue;
    const queue = conditions.has(first) ? [] : [first];
    regions[first] = first + 1;
    for (const square of queue) {
      for (const next of neighbours[square]!) {
        if (regions[next] !== CLOSED || conditions.has(next)) continue;
        regions[next] = first + 1;
        queue.push(next);
      }
    }
  }
  return regions;
}
