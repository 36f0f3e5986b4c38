import { groundDistance, pickOne, pointAhead, type GameMap, type Random } from '@tidewake/sim';
import type { FlatsRules } from '../shared.ts';
import { indexOf } from './strand-index.ts';
import { flatsOf, type FlatSpot } from './survey.ts';

/** The spots of one patch of the flats. */
export type Drift = readonly FlatSpot[];

/** Where one ebb leaves things. Whatever is placed by the same drifts ends up together. */
export interface Ebb {
  /** From the nearest to dry land to the farthest out. */
  drifts: readonly Drift[];
  anywhere: readonly FlatSpot[];
}

const SHORE_SPOTS = 120;
const TRIES_FOR_ROOM = 8;

/** The flats or, on a map that has none, the shore. A level with no terrain has neither. */
export function strandOf(map: GameMap): readonly FlatSpot[] {
  if (!map.hasTerrain) return [];
  if (flatsOf(map).length > 0) return flatsOf(map);
  const shore = Array.from({ length: SHORE_SPOTS }, (_, index) => {
    const { x, z } = pointAhead({ x: 0, z: 0 }, (2 * Math.PI * index) / SHORE_SPOTS, map.size / 2);
    return map.nearestShore(x, z);
  });
  const farthest = Math.max(1, ...shore.map((spot) => groundDistance(spot, map.home)));
  return shore.map((spot) => ({ ...spot, remoteness: groundDistance(spot, map.home) / farthest }));
}

/** Puts one drift in each band of remoteness, so every tide has both easy pickings and a long run. */
export function planEbb(strand: readonly FlatSpot[], rules: FlatsRules, random: Random): Ebb {
  if (strand.length === 0) return { drifts: [], anywhere: [] };
  const { bands, near } = indexOf(strand, rules.drifts);

  const centres: FlatSpot[] = [];
  const hasRoom = (spot: FlatSpot) =>
    centres.every((other) => groundDistance(spot, other) > 4 * rules.driftRadius);
  for (const band of bands) {
    const tries = Array.from({ length: TRIES_FOR_ROOM }, () =>
      pickOne(band.length > 0 ? band : strand, random)!,
    );
    centres.push(tries.find(hasRoom) ?? tries[0]!);
  }
  const drifts = centres
    .toSorted((a, b) => a.remoteness - b.remoteness)
    .map((centre) => near(centre, rules.driftRadius));
  return { drifts, anywhere: strand };
}

/** Spots for `count` things, of which the farther drifts get more. None is used twice while there is another. */
export function scatter({ drifts }: Ebb, count: number, random: Random): FlatSpot[] {
  if (drifts.length === 0) return [];
  const free = drifts.map((drift) => [...drift]);
  return Array.from({ length: count }, (_, index) => {
    const which = Math.floor(drifts.length * ((index + random()) / count) ** 0.7);
    const spots = free[which]!;
    return spots.splice(Math.floor(random() * spots.length), 1)[0] ?? pickOne(drifts[which]!, random)!;
  });
}
