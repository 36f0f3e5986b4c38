// The grid that floors are measured on. It is the same on every map, whatever the map's size.
import { markersOf, type EngineMarker, type MovementRules } from '@tidewake/schema/internal';
import type { Box3 } from 'three';
import type { Surroundings } from '../hero/footing.ts';
import type { GameMap } from '../map/game-map.ts';

/** Enough for the widest map and the thinnest hero. */
export const GRID_CELLS = 2 ** 16;

/** Each side of a cell, as steps in columns and rows. The opposite of a side is two further on. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** A map, and the rules by which heroes move on it. */
export interface MapInWorld {
  island: GameMap;
  world: Surroundings['world'];
}

/** A map as paths see it. Water and a slow climb take time, and close no way. */
export class Grid {
  /** Less than a hero is wide, so no wall fits between two heroes in neighbouring cells. */
  readonly cellUnits: number;
  readonly around: Surroundings;
  readonly map: GameMap;
  readonly rules: MovementRules;
  /** Terrain this low cannot be waded even at the lowest water. */
  readonly deepest: number;
  readonly doors: readonly EngineMarker<'door'>[];

  constructor({ island: map, world }: MapInWorld) {
    this.map = map;
    this.rules = { ...world.movement, climbSpeed: Infinity };
    this.around = { island: map, world: { ...world, movement: this.rules }, waterLevel: -Infinity };
    this.doors = markersOf(map, 'door');
    this.cellUnits = 1.4 * this.rules.radius;
    this.deepest = map.water ? map.water.lowLevel - map.water.wadeDepth : -Infinity;
  }

  /** The middle of a column or a row. */
  toUnits(cells: number): number {
    return (cells - GRID_CELLS / 2) * this.cellUnits;
  }

  /** Rounded, it is the column or the row that a position is in. */
  toCells(units: number): number {
    return units / this.cellUnits + GRID_CELLS / 2;
  }

  /** The height of a square's floor at a point, given the least and the most that it can be. */
  heightAt(x: number, z: number, low: number, top: number): number {
    return low === top ? top : Math.max(low, this.map.body.footing(x, top, z, top - low));
  }
}

/** In square units, seen from above. The floor near a mover is surveyed cell by cell, which is slow. */
const LARGEST_MOVER = 150 * 150;

/** Whether the mesh leaves out a mover that takes up this box. It is still solid for walkers. */
export const isTooLarge = ({ min, max }: Box3): boolean => (max.x - min.x) * (max.z - min.z) > LARGEST_MOVER;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));
