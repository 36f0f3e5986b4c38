import type { Sweep } from '@tidewake/camera-core';
import { bindMap, type GameMap } from '@tidewake/sim';
import type { Mover } from '@tidewake/sim/internal';
import { Vector3 } from 'three';

/** A mover is slender if it is narrower than this in two directions, as a bar, a pole or a small weight is. */
const SLENDER_UNITS = 1.2;
/** A slender mover counts only in this last stretch of a sweep. */
const NEAR_EYE_UNITS = 1.2;

const [size, start, end] = [new Vector3(), new Vector3(), new Vector3()];

function isBroad({ solids }: Mover): boolean {
  const [, middle = 0] = solids.bounds
    .getSize(size)
    .toArray()
    .toSorted((a, b) => a - b);
  return middle >= SLENDER_UNITS;
}

/** What the chase and rigid cameras meet on a map. */
export interface BoomObstacles {
  readonly map: GameMap;
  /** The map without its slender movers. */
  readonly broad: GameMap;
  sweep(...args: [...Parameters<Sweep>, waterLevel: number]): number;
}

/**
 * The eye keeps out of every mover, but a slender one may pass between it and the hero. It hides little and is soon
 * gone, and would otherwise pull the eye all the way in each time it came round.
 */
export function boomObstacles(map: GameMap): BoomObstacles {
  if (map.movers.every(isBroad)) return { map, broad: map, sweep: (...path) => map.sweep(...path) };
  const broad = bindMap(map, map.time, isBroad);
  return {
    map,
    broad,
    sweep(from, to, radius, waterLevel) {
      const share = broad.sweep(from, to, radius, waterLevel);
      const length = start.copy(from).distanceTo(to);
      if (length * share === 0) return share;
      const nearShare = Math.max(0, share - NEAR_EYE_UNITS / length);
      end.lerpVectors(from, to, share);
      start.lerpVectors(from, to, nearShare);
      const near = map.sweep(start, end, radius, waterLevel);
      return near < 1 ? nearShare + near * (share - nearShare) : share;
    },
  };
}
