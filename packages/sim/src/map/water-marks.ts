import type { Water } from '@tidewake/schema';

/** Ground counts as dry from this height up, which leaves room for the swell that is drawn. */
export function dryHeight(water: Water | undefined): number {
  return water ? water.highLevel + 0.25 : -Infinity;
}

/** The floor of the open sea, which is too deep to wade at any level. */
export function seaFloorHeight(water: Water): number {
  return water.lowLevel - water.wadeDepth - 1.3;
}
