// One triangle against an upright body. Only arithmetic and square roots, so that every engine gets the same bits.
import { NO_MOVER, type Vec2 } from '@tidewake/schema';
import type { Box3 } from 'three';
import { lengthOf } from '../plane.ts';

export class Triangle {
  /** Three corners, each as x, y and z. */
  readonly points = new Float64Array(9);
  minX = 0.5;
  minY = 0.5;
  minZ = 0.5;
  maxX = 0.5;
  maxY = 0.5;
  maxZ = 0.5;
  /** Its rise for each unit along X and Z, and the steepest. A wall's are not finite. */
  slopeX = 0.5;
  slopeZ = 0.5;
  slope = 0.5;
  /** Twice its area as seen from above, and negative if it faces down. */
  facingUp = 0.5;

  /** @param mover the index of the mover that it is part of. */
  constructor(readonly mover = NO_MOVER) {}

  read(positions: Float32Array, indices: Uint32Array, triangle: number): this {
    const { points: p } = this;
    for (let corner = 0; corner < 3; corner++) {
      const at = 3 * indices[3 * triangle + corner]!;
      for (let axis = 0; axis < 3; axis++) p[3 * corner + axis] = positions[at + axis]!;
    }
    return this.measure();
  }

  /** Works out the rest from `points`. */
  measure(): this {
    const { points: p } = this;
    this.minX = Math.min(p[0]!, p[3]!, p[6]!);
    this.minY = Math.min(p[1]!, p[4]!, p[7]!);
    this.minZ = Math.min(p[2]!, p[5]!, p[8]!);
    this.maxX = Math.max(p[0]!, p[3]!, p[6]!);
    this.maxY = Math.max(p[1]!, p[4]!, p[7]!);
    this.maxZ = Math.max(p[2]!, p[5]!, p[8]!);

    const ux = p[3]! - p[0]!;
    const uy = p[4]! - p[1]!;
    const uz = p[5]! - p[2]!;
    const vx = p[6]! - p[0]!;
    const vy = p[7]! - p[1]!;
    const vz = p[8]! - p[2]!;
    this.facingUp = uz * vx - ux * vz;
    this.slopeX = (uz * vy - uy * vz) / this.facingUp;
    this.slopeZ = (uy * vx - ux * vy) / this.facingUp;
    this.slope = this.facingUp === 0 ? Infinity : lengthOf(this.slopeX, this.slopeZ);
    return this;
  }

  /** Whether its bounds come within `reach` of a point, as seen from above. */
  isNear(x: number, z: number, reach: number): boolean {
    return (
      this.minX <= x + reach && this.maxX >= x - reach && this.minZ <= z + reach && this.maxZ >= z - reach
    );
  }

  /** Whether its bounds meet a box. */
  touches({ min, max }: Box3): boolean {
    return (
      this.minX <= max.x &&
      this.maxX >= min.x &&
      this.minY <= max.y &&
      this.maxY >= min.y &&
      this.minZ <= max.z &&
      this.maxZ >= min.z
    );
  }

  /** Its height over a point, or NaN beside it. */
  heightAt(x: number, z: number): number {
    const { points: p } = this;
    return surrounds(p, 3, x, z) ? p[1]! + (x - p[0]!) * this.slopeX + (z - p[2]!) * this.slopeZ : NaN;
  }

  /**
   * Lowers a cone, point down, over (x, z) until it touches one of the edges. `flank` is how steep its sides are.
   * Gives the height of its point, or -Infinity if it misses, and sets `touched.y` to the height of the contact.
   */
  restCone(x: number, z: number, radius: number, flank: number, touched: { y: number }): number {
    const { points: p } = this;
    let best = -Infinity;
    for (let from = 0; from < 9; from += 3) {
      const to = (from + 3) % 9;
      const dx = p[to]! - p[from]!;
      const dz = p[to + 2]! - p[from + 2]!;
      const length = lengthOf(dx, dz);
      const along = ((x - p[from]!) * dx + (z - p[from + 2]!) * dz) / length;
      const beside = Math.abs((x - p[from]!) * dz - (z - p[from + 2]!) * dx) / length;
      if (beside >= radius) continue;
      const halfChord = Math.sqrt(radius * radius - beside * beside);
      const first = Math.max(0, along - halfChord);
      const last = Math.min(length, along + halfChord);
      if (first > last) continue;

      // The contact is uphill of the nearest point, where the edge rises as fast as the cone's side does.
      const rise = (p[to + 1]! - p[from + 1]!) / length;
      const uphill = (rise * beside) / Math.sqrt(Math.max(1e-12, flank * flank - rise * rise));
      const at = Math.min(last, Math.max(first, along + uphill));
      const y = p[from + 1]! + rise * at;
      const point = y - flank * lengthOf(at - along, beside);
      if (point <= best) continue;
      best = point;
      touched.y = y;
    }
    return best;
  }

  /**
   * How far a point is, as seen from above, from the part of the triangle between two heights. It is negative within
   * that part, and Infinity if there is none. Sets `out` to the direction that leads away.
   */
  distanceBetween(low: number, high: number, x: number, z: number, out: Vec2): number {
    const count = clip(lowerCut, clip(this.points, 3, low, 1, lowerCut), high, -1, slice);
    let least = Infinity;
    for (let from = 0; from < 3 * count; from += 3) {
      const to = (from + 3) % (3 * count);
      const dx = slice[to]! - slice[from]!;
      const dz = slice[to + 2]! - slice[from + 2]!;
      const fromX = x - slice[from]!;
      const fromZ = z - slice[from + 2]!;
      const share = Math.min(1, Math.max(0, (fromX * dx + fromZ * dz) / (dx * dx + dz * dz || 1)));
      const distance = lengthOf(fromX - dx * share, fromZ - dz * share);
      if (distance >= least) continue;
      least = distance;
      out.x = distance > 0 ? (fromX - dx * share) / distance : 0.6;
      out.z = distance > 0 ? (fromZ - dz * share) / distance : 0.8;
    }
    if (count < 3 || this.slope > WALL_SLOPE || !surrounds(slice, count, x, z)) return least;
    out.x = -out.x;
    out.z = -out.z;
    return -least;
  }
}

/** Seen from above, anything steeper is a line, which has no inside. */
const WALL_SLOPE = 1000;
const lowerCut = new Float64Array(12);
const slice = new Float64Array(15);

/** Writes the part of a polygon that is above a height (`side` 1) or below it (−1), and gives its number of corners. */
function clip(polygon: Float64Array, count: number, height: number, side: number, out: Float64Array): number {
  let written = 0;
  for (let from = 0; from < 3 * count; from += 3) {
    const to = (from + 3) % (3 * count);
    const start = side * (polygon[from + 1]! - height);
    const end = side * (polygon[to + 1]! - height);
    if (start > 0) for (let axis = 0; axis < 3; axis++) out[written++] = polygon[from + axis]!;
    if (start > 0 === end > 0) continue;
    for (let axis = 0; axis < 3; axis++) {
      out[written++] =
        polygon[from + axis]! + ((polygon[to + axis]! - polygon[from + axis]!) * start) / (start - end);
    }
  }
  return written / 3;
}

/** Whether a convex polygon holds a point, as seen from above, whichever way it is wound. */
function surrounds(polygon: Float64Array, count: number, x: number, z: number): boolean {
  let left = false;
  let right = false;
  for (let from = 0; from < 3 * count; from += 3) {
    const to = (from + 3) % (3 * count);
    const side =
      (polygon[from]! - x) * (polygon[to + 2]! - z) - (polygon[from + 2]! - z) * (polygon[to]! - x);
    left ||= side > 0;
    right ||= side < 0;
  }
  return left !== right;
}
