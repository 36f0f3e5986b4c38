import type { Vec2 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import type { FlatSpot } from './survey.ts';

interface StrandIndex {
  /** The spots in equal bands of remoteness, from the beach outwards. */
  bands: readonly (readonly FlatSpot[])[];
  near: (centre: Vec2, radius: number) => FlatSpot[];
}

const indexes = new WeakMap<readonly FlatSpot[], StrandIndex>();

/** Every room plans an ebb as it opens, and the strand has thousands of spots. So all rooms share one index of it. */
export function indexOf(strand: readonly FlatSpot[], bandCount: number): StrandIndex {
  if (indexes.get(strand)?.bands.length !== bandCount) indexes.set(strand, createIndex(strand, bandCount));
  return indexes.get(strand)!;
}

function createIndex(strand: readonly FlatSpot[], bandCount: number): StrandIndex {
  const bands = Array.from({ length: bandCount }, (): FlatSpot[] => []);
  /** Strips 1 u wide, by the `z` of their northern edge. */
  const rows = new Map<number, FlatSpot[]>();
  for (const spot of strand) {
    bands[Math.min(bandCount - 1, Math.floor(spot.remoteness * bandCount))]?.push(spot);
    const z = Math.floor(spot.z);
    if (!rows.has(z)) rows.set(z, []);
    rows.get(z)!.push(spot);
  }

  function near(centre: Vec2, radius: number): FlatSpot[] {
    return [...rows]
      .filter(([z]) => Math.abs(z - centre.z) <= radius + 1)
      .flatMap(([, row]) => row.filter((spot) => groundDistance(spot, centre) <= radius));
  }
  return { bands, near };
}
