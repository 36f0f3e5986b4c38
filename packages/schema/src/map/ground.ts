import type { Vec3 } from '../vec3.ts';
import type { Marker, Place } from './marker.ts';
import type { Ride } from './mover.ts';
import type { Water } from './water.ts';

/** What any rule may ask of a map. The server and its clients get the same answers, bit for bit. */
export interface Ground {
  /** Its key under `maps` in `world.json`, or `FIRST_MAP`. */
  readonly id: string;
  /** Its place in the list of maps, which is what a `map` field holds. The first map is 0. */
  readonly index: number;
  /** The length of each side, in units. A map is a square, centred on the origin. */
  readonly size: number;
  /** Where heroes start, and wake after dying on this map. */
  readonly home: Place;
  /** Undefined on a dry map. */
  readonly water: Water | undefined;
  /** False for a map that is only a level. */
  readonly hasTerrain: boolean;
  /** All of its markers. For those of one type, use `feature.markersOf(map, type)`. */
  readonly markers: readonly Marker[];
  /** What features noted as the map was built, by name. */
  readonly layouts: Readonly<Record<string, unknown>>;

  /** The height of the terrain, or 0 on a map that has none. */
  heightAt(this: void, x: number, z: number): number;
  /** The highest floor at or under a point, or the terrain even if that is higher. Undefined over a void. */
  floorBelow(this: void, x: number, y: number, z: number): number | undefined;
  /** Whether an upright cylinder of a hero's height is on the map and overlaps nothing. It stands at `y`, or on the terrain. */
  isClear(this: void, x: number, z: number, radius: number, y?: number): boolean;
  /** Where a marker is at the map's time, or at another tick. One that has a `ride` goes with that mover. */
  placeOf(this: void, marker: Vec3 & { ride?: Ride | undefined }, tick?: number): Vec3;
}
