// The floors near gates, drawbridges and called lifts, which are surveyed once for each state that those can be in.
import type { Box3 } from 'three';
import { isBoxNear } from '../movers/pose.ts';
import { lengthOf } from '../plane.ts';
import { MOVING, ON, drivesBehind, mapWith, rests, timeWith, type Condition } from './drives.ts';
import { Grid, clamp, isTooLarge } from './grid.ts';
import type { Area } from './open-floors.ts';
import { Spots } from './spots.ts';
import { COSTS, squareOf, type Square } from './square.ts';

/** How far a solid can change a cell's square: it may push the spot of a neighbour's, to which that is linked. */
const REACH_CELLS = 3;
/** A cell is surveyed for every combination of this many drives, the nearest. Others count as off there. */
const MOST_DRIVES = 4;

export class SwitchedFloors {
  /** Where movers come to rest. */
  private readonly stops: { box: Box3; drives: number[] }[];
  /** By the drives that are on. */
  private readonly spots = new Map<string, Spots>();
  private readonly conditions = new Map<string, Condition>();

  constructor(private readonly grid: Grid) {
    const { map } = grid;
    this.stops = map.movers
      .filter((mover) => rests(mover) && mover.solids.count > 0)
      .flatMap((mover) => {
        const drives = drivesBehind(map, mover);
        const boxWith = (on: number[]) => mover.posedAt(timeWith(map, on)).bounds.clone();
        return (mover.parent ? [mover.range] : [boxWith([]), boxWith(drives)]).map((box) => ({
          box,
          drives,
        }));
      })
      .filter(({ box }) => !isTooLarge(box));
  }

  /** Whether a switch can change anything in an area. */
  touches(area: Area): boolean {
    return this.stopsIn(area).length > 0;
  }

  /** Every square that a cell can have, each with its condition. Undefined if no switch can change the cell. */
  inCell(column: number, row: number): Square[] | undefined {
    const drives = this.drivesNear(this.grid.toUnits(column), this.grid.toUnits(row));
    if (drives.length === 0) return undefined;

    /** For each combination of the states of the drives that are `left`, in the order of `Condition.holds`. */
    const survey = ([drive, ...left]: number[], on: number[]): Square[][] => {
      if (drive === undefined) {
        const spots = this.spotsWith(on);
        return [spots.inCell(column, row).map((spot) => squareOf(spot, spots))];
      }
      const states = [survey(left, on), survey(left, [...on, drive])];
      states[MOVING] = states[0]!.map((squares, code) => inBoth(squares, states[ON]![code]!));
      return states.flat();
    };

    const surveys = survey(drives, []);
    const found = new Map<string, { square: Square; holds: boolean[] }>();
    surveys.forEach((squares, code) => {
      for (const square of squares) {
        const key = JSON.stringify(square);
        if (!found.has(key)) found.set(key, { square, holds: surveys.map(() => false) });
        found.get(key)!.holds[code] = true;
      }
    });
    return [...found.values()].map(({ square, holds }) =>
      holds.includes(false) ? { ...square, condition: this.share({ drives, holds }) } : square,
    );
  }

  private stopsIn({ x, z, half }: Area) {
    const reach = half + REACH_CELLS * this.grid.cellUnits;
    return this.stops.filter(({ box }) => isBoxNear(box, x, z, reach, -Infinity, Infinity));
  }

  private drivesNear(x: number, z: number): number[] {
    const gap = ({ min, max }: Box3) => lengthOf(x - clamp(x, min.x, max.x), z - clamp(z, min.z, max.z));
    const stops = this.stopsIn({ x, z, half: 0 }).toSorted((a, b) => gap(a.box) - gap(b.box));
    return [...new Set(stops.flatMap(({ drives }) => drives))]
      .slice(0, MOST_DRIVES)
      .toSorted((a, b) => a - b);
  }

  private spotsWith(on: readonly number[]): Spots {
    const { map, around } = this.grid;
    const key = on.join();
    if (!this.spots.has(key))
      this.spots.set(key, new Spots(new Grid({ island: mapWith(map, on), world: around.world })));
    return this.spots.get(key)!;
  }

  /** Equal conditions are one object, which is how squares are known to come and go together. */
  private share(condition: Condition): Condition {
    const key = JSON.stringify(condition);
    if (!this.conditions.has(key)) this.conditions.set(key, condition);
    return this.conditions.get(key)!;
  }
}

/** Heights that are this close are one floor. */
const SAME_FLOOR_UNITS = 0.05;

const isSameFloor = (a = NaN, b = NaN): boolean => Math.abs(a - b) <= SAME_FLOOR_UNITS;

/** What can be walked while a drive moves: the floors and the links that a cell has at both of its ends. */
function inBoth(off: readonly Square[], on: readonly Square[]): Square[] {
  return off.flatMap((first) => {
    const second = on.find(({ top }) => isSameFloor(top, first.top));
    if (!second) return [];
    const [square, other] = first.cost >= second.cost ? [first, second] : [second, first];
    const nextHeights = square.spot!.nextHeights.map((y, side) =>
      isSameFloor(y, other.spot!.nextHeights[side]) ? y : undefined,
    );
    const cost = Math.max(square.cost, nextHeights.includes(undefined) ? COSTS.border : COSTS.open);
    return { ...square, cost, spot: { ...square.spot!, nextHeights } };
  });
}
