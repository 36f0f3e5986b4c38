import type { Box3 } from 'three';
import { bindMap } from '../map/game-map.ts';
import { moversIn } from '../hero/movers/escape.ts';
import { isBoxNear } from '../movers/pose.ts';
import { NO_SWITCHES } from '../movers/switches.ts';
import { rests } from './drives.ts';
import { isTooLarge, type Grid } from './grid.ts';
import type { Square } from './square.ts';

/** How many moments of a loop are looked at. A prime, so that no wheel's spokes are in the same places at each. */
const MOMENTS = 13;

/** The part of a map that a looping mover never leaves, such as a turning pillar. Paths go round it. */
export interface LoopCore {
  /** Whether it may cover some of a square. For a single cell, the answer is exact. */
  covers(square: Square): boolean;
}

export function loopCoresOf(grid: Grid): LoopCore[] {
  const { map, rules, cellUnits } = grid;
  const reach = rules.radius + cellUnits / 2;
  return map.movers.flatMap((mover) => {
    if (rests(mover) || mover.solids.count === 0) return [];
    const ticks = Array.from({ length: MOMENTS }, (_, moment) => (moment * mover.durationTicks) / MOMENTS);
    const box = ticks.reduce(
      (core: Box3, tick) => core.intersect(mover.posedAt({ tick, switches: NO_SWITCHES }).bounds),
      mover.range.clone(),
    );
    if (box.isEmpty() || isTooLarge(box)) return [];
    const moments = ticks.map((tick) =>
      bindMap(map, { tick, switches: NO_SWITCHES }, (each) => each === mover),
    );

    function covers({ column, row, cells, low, top }: Square): boolean {
      const middle = (cells - 1) / 2;
      const [x, z] = [grid.toUnits(column + middle), grid.toUnits(row + middle)];
      const [knee, head] = [low + map.body.stepHeight, top + rules.height];
      if (!isBoxNear(box, x, z, reach + middle * cellUnits, knee, head)) return false;
      return (
        cells > 1 ||
        moments.every(
          (moment) =>
            moversIn(moment, { x, y: top, z }).length > 0 ||
            (map.isClear(x, z, reach, top) && !moment.isClear(x, z, reach, top)),
        )
      );
    }
    return { covers };
  });
}
