import type { Mind } from './mind.ts';

/** Of its radius, between the middles of two. */
const SPACING = 2.4;
/** More than fit in a cell when they are spread out. In a crush, a creature minds only these. */
const MOST_PER_CELL = 6;
const CELLS_ACROSS = 2 ** 15;
/** Among no more than these, to ask each one costs less than to build a grid. */
const FEW = 32;

/** How far a creature keeps from others. */
export const spacingOf = ({ kind }: Mind): number => SPACING * kind.rules.radius;

/** For one tick, gives those of the `awake` that may be within a creature's spacing. */
export function neighboursAmong(
  awake: ReadonlyMap<Mind, unknown>,
  tick: number,
): (creature: Mind) => Iterable<Mind> {
  if (awake.size <= FEW) return () => awake.keys();
  const crowd = new Crowd(awake.keys(), tick);
  return (creature) => crowd.near(creature);
}

/** Who is near whom in one tick, at a cost for each creature that does not grow with their number. */
export class Crowd {
  /** By spacing and then by map, as they are asked for. */
  private readonly grids = new Map<number, Map<number, Mind[]>[]>();
  private readonly creatures: Mind[];

  /** @param tick decides who is minded in a crush, so that none is always left out */
  constructor(creatures: Iterable<Mind>, tick: number) {
    const all = [...creatures];
    const first = Math.floor(((tick * 0.618) % 1) * all.length);
    this.creatures = all.slice(first).concat(all.slice(0, first));
  }

  /** Those that may be within a creature's spacing, and itself. */
  near(creature: Mind): Mind[] {
    const spacing = spacingOf(creature);
    const grid = this.gridsOf(spacing)[creature.map ?? 0];
    const cell = cellOf(creature, spacing);
    const near: Mind[] = [];
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++)
        for (const other of grid?.get(cell + row * CELLS_ACROSS + column) ?? []) near.push(other);
    }
    return near;
  }

  private gridsOf(spacing: number): Map<number, Mind[]>[] {
    let grids = this.grids.get(spacing);
    if (grids) return grids;
    this.grids.set(spacing, (grids = []));
    for (const creature of this.creatures) {
      const grid = (grids[creature.map ?? 0] ??= new Map());
      const cell = cellOf(creature, spacing);
      const others = grid.get(cell);
      if (!others) grid.set(cell, [creature]);
      else if (others.length < MOST_PER_CELL) others.push(creature);
    }
    return grids;
  }
}

const cellOf = ({ x, z }: Mind, spacing: number): number =>
  Math.floor(z / spacing) * CELLS_ACROSS + Math.floor(x / spacing);
