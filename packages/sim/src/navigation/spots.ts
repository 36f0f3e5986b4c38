import type { Vec3 } from '@tidewake/schema';
import { isOnCliff } from '../hero/rise-and-fall.ts';
import { GRID_CELLS, SIDES, type Grid } from './grid.ts';
import { canWalk, isOverFloor, walkOnFloor } from './walking.ts';

/** Of a cell: how far a wall may push a spot from the middle. That reaches the corners, so no gap is missed. */
const FARTHEST_PUSH = 0.75;
/** Of a hero's radius. */
const OFF_LINE = 0.5;
/** Cells are asked for in order of place, so the older ones are seldom wanted again. */
const MOST_REMEMBERED = 50_000;

/** Where a hero can stand in one cell, on one floor. */
export interface Spot extends Vec3 {
  column: number;
  row: number;
  /** It is in the middle of its cell, over a floor, and beside no cliff. */
  isPlain: boolean;
  /** What `nextOf` has found so far. */
  next: (Spot | null | undefined)[];
}

/** Tries a hero's body in cells of a map, and walks it between them. */
export class Spots {
  private readonly known = new Map<number, Spot[]>();

  constructor(private readonly grid: Grid) {}

  /** From the top down. */
  inCell(column: number, row: number): Spot[] {
    const key = row * GRID_CELLS + column;
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    let spots = this.known.get(key);
    if (!spots) this.known.set(key, (spots = this.find(column, row)));
    return spots;
  }

  /** The spot on one side that a hero can walk to and back from. */
  nextOf(spot: Spot, side: number): Spot | null {
    if (spot.next[side] !== undefined) return spot.next[side];
    const [across, down] = SIDES[side]!;
    const next = this.inCell(spot.column + across, spot.row + down).find((other) =>
      this.areLinked(spot, other),
    );
    if (next) next.next[(side + 2) % 4] ??= spot;
    return (spot.next[side] = next ?? null);
  }

  /** Whether a hero can walk all round a spot, through the eight that surround it. */
  isSurrounded(spot: Spot): boolean {
    const after = (first: number, second: number) => {
      const next = this.nextOf(spot, first);
      return next && this.nextOf(next, second);
    };
    return SIDES.every((_, side) => {
      const corner = after(side, (side + 1) % 4);
      return corner && corner.y === after((side + 1) % 4, side)?.y;
    });
  }

  private find(column: number, row: number): Spot[] {
    const { body, hasTerrain, heightAt } = this.grid.map;
    const [x, z] = [this.grid.toUnits(column), this.grid.toUnits(row)];
    const lowest = hasTerrain ? heightAt(x, z) : body.bottom;
    const spots: Spot[] = [];
    for (let from = Math.max(body.top, lowest); ;) {
      const y = body.footing(x, from, z);
      const spot: Spot = { x, y, z, column, row, isPlain: false, next: [] };
      const stands = y > body.bottom && this.settle(spot);
      if (stands && spots.every((other) => Math.abs(other.y - spot.y) > body.stepHeight)) spots.push(spot);
      if (y <= lowest) return spots;
      // Far enough down that feet would not step up onto the same floor.
      from = Math.min(from, y) - 1.1 * body.longestRise;
    }
  }

  /** Moves a spot out of walls and onto its floor. Says whether a hero can stand there. */
  private settle(spot: Spot): boolean {
    const { map, around, cellUnits, deepest, rules } = this.grid;
    const { body } = map;
    const { x, y, z } = spot;
    const feet = { x, y, z };
    if (!body.moveTo(feet, x, y, z, FARTHEST_PUSH * cellUnits)) return false;
    const isPushed = feet.x !== x || feet.z !== z;
    if (isPushed || feet.y !== y) {
      feet.y = body.footing(feet.x, feet.y, feet.z);
      if (feet.y <= body.bottom || body.pushOnce(feet, feet.y, rules.radius)) return false;
      Object.assign(spot, feet);
    }
    const isOnTerrain = map.hasTerrain && feet.y <= map.heightAt(feet.x, feet.z);
    if (isOnTerrain && (feet.y <= deepest || isOnCliff(map, feet.x, feet.y, feet.z))) return false;
    spot.isPlain = !isPushed && isOverFloor(feet, around) && !(isOnTerrain && this.isBesideCliff(x, z));
    return true;
  }

  private isBesideCliff(x: number, z: number): boolean {
    const { map, cellUnits } = this.grid;
    return SIDES.some(([across, down]) =>
      isOnCliff(map, x + ((across - down) * cellUnits) / 2, -Infinity, z + ((across + down) * cellUnits) / 2),
    );
  }

  private areLinked(a: Spot, b: Spot): boolean {
    const { map, around, cellUnits } = this.grid;
    const { stepHeight, steepest } = map.body;
    const rise = Math.abs(a.y - b.y);
    if (a.isPlain && b.isPlain && rise <= stepHeight / 2) return true;
    if (rise > 2 * (stepHeight + steepest * cellUnits)) return false;
    // Between two edges, a long stride might pass over a gap that stops a short one.
    const gait = { strideRadii: a.isPlain || b.isPlain ? 0.5 : 0.2 };
    if (!canWalk(a, b, around, gait) || !canWalk(b, a, around, gait)) return false;
    const isGentle = rise <= (a.isPlain && b.isPlain ? stepHeight : stepHeight / 2);
    return isGentle || (a.y < b.y ? this.isEasyClimb(a, b) : this.isEasyClimb(b, a));
  }

  /** A climb by the very corner of a block is no way: it fails for a walker who is a little off the line. */
  private isEasyClimb(low: Spot, high: Spot): boolean {
    const { around, rules } = this.grid;
    return [-OFF_LINE * rules.radius, OFF_LINE * rules.radius].every((aside) => {
      const feet = { x: low.x, y: low.y, z: low.z };
      walkOnFloor(feet, aside * (high.row - low.row), aside * (high.column - low.column), around);
      return canWalk(feet, high, around);
    });
  }
}
