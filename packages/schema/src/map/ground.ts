import type { Vec3 } from '../vec3.ts';
import type { Water } from './water.ts';

/** What any rule may ask of a map. The server and its clients get the same answers, bit for bit. */
export interface Ground {
  readonly size: number;
  /** Where heroes start, and wake after dying. */
  readonly home: Vec3;
  /** Undefined on a dry map. */
  readonly water: Water | undefined;
  /** What features noted as the map was built, by name. */
  readonly layouts: Readonly<Record<string, unknown>>;

  heightAt(this: void, x: number, z: number): number;
  /** Whether a circle is on the map and overlaps nothing solid. */
  isClear(this: void, x: number, z: number, radius: number): boolean;
}
