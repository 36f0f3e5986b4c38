import type { Marker, Place } from './marker.ts';
import type { Water } from './water.ts';

/** What any rule may ask of a map. The server and its clients get the same answers, bit for bit. */
export interface Ground {
  readonly id: string;
  readonly index: number;
  readonly size: number;
  /** Where heroes start, and wake after dying on this map. */
  readonly home: Place;
  /** Undefined on a dry map. */
  readonly water: Water | undefined;
  readonly hasTerrain: boolean;
  readonly markers: readonly Marker[];
  /** What features noted as the map was built, by name. */
  readonly layouts: Readonly<Record<string, unknown>>;

  /** The height of the terrain, or 0 on a map that has none. */
  heightAt(this: void, x: number, z: number): number;
  /** The highest floor at or under a point, or the terrain even if that is higher. Undefined over a void. */
  floorBelow(this: void, x: number, y: number, z: number): number | undefined;
  /** Whether an upright cylinder of a hero's height is on the map and overlaps nothing. It stands at `y`, or on the terrain. */
  isClear(this: void, x: number, z: number, radius: number, y?: number): boolean;
}
