import type { Footprint, Vec2 } from '@tidewake/schema';
import type { PlacedCollider } from '@tidewake/schema/internal';
import { lengthOf } from '../plane.ts';
import { scratchPoint } from '../scratch-point.ts';

interface Collider extends Footprint, Vec2 {
  cos: number;
  sin: number;
  top: number;
  bottom: number;
}

const BUCKET_SIZE = 4;
/** On a larger map the buckets grow instead. */
const MOST_BUCKETS_ACROSS = 128;
/** A bucket lists every collider within this distance, so a query no larger reads a single bucket. */
const BUCKET_REACH = 2;
/** Lets a circle that was just pushed out count as clear, even once its position is rounded to 32 bits. */
const CONTACT_SLOP = 5e-4;

/** The round and box colliders of a map, and its edge. Queries allocate nothing. */
export class Colliders {
  readonly placed: PlacedCollider[] = [];
  readonly #all: Collider[] = [];
  readonly #buckets: Collider[][];
  readonly #side: number;
  readonly #edge: number;
  readonly #bucketSize: number;
  /** The way out of the collider last measured by `distanceTo`. */
  readonly #normal = scratchPoint();

  constructor(size: number) {
    this.#edge = size / 2;
    this.#bucketSize = Math.max(BUCKET_SIZE, size / MOST_BUCKETS_ACROSS);
    this.#side = Math.ceil(size / this.#bucketSize);
    this.#buckets = Array.from({ length: this.#side * this.#side }, () => []);
  }

  add(placed: PlacedCollider): void {
    const { halfX, halfZ, radius, height, x, y, z, yaw, floats } = placed;
    this.placed.push(placed);
    const cos = alikeOnEveryEngine(Math.cos(yaw));
    const sin = alikeOnEveryEngine(Math.sin(yaw));
    const collider = {
      x,
      z,
      halfX,
      halfZ,
      radius,
      height,
      cos,
      sin,
      top: y + height,
      bottom: floats ? y : -Infinity,
    };
    const reach = lengthOf(halfX, halfZ) + radius + BUCKET_REACH;
    this.#all.push(collider);
    for (let row = this.#toBucket(z - reach); row <= this.#toBucket(z + reach); row++) {
      for (let column = this.#toBucket(x - reach); column <= this.#toBucket(x + reach); column++) {
        this.#buckets[row * this.#side + column]!.push(collider);
      }
    }
  }

  /** Whether a circle is on the map and overlaps nothing between two heights. */
  isClear(x: number, z: number, radius: number, low = -Infinity, high = Infinity): boolean {
    if (!(Math.max(Math.abs(x), Math.abs(z)) <= this.#edge - radius)) return false;
    const reach = Math.max(0, radius - BUCKET_REACH);
    for (let row = this.#toBucket(z - reach); row <= this.#toBucket(z + reach); row++) {
      for (let column = this.#toBucket(x - reach); column <= this.#toBucket(x + reach); column++) {
        for (const collider of this.#buckets[row * this.#side + column]!) {
          if (collider.top <= low || collider.bottom >= high) continue;
          if (this.distanceTo(collider, x, z) < radius - CONTACT_SLOP) return false;
        }
      }
    }
    return true;
  }

  /** The distance from a point in space to the nearest collider, or `limit` if that is less. */
  clearance(x: number, y: number, z: number, limit: number): number {
    let least = limit;
    for (const collider of this.near(x, z, limit)) {
      const beside = this.distanceTo(collider, x, z);
      const above = Math.max(y - collider.top, collider.bottom - y);
      least = Math.min(least, above > 0 ? lengthOf(Math.max(0, beside), above) : beside);
    }
    return least;
  }

  /** Moves a circle once out of each collider that it overlaps between two heights, and onto the map. Says whether it had to. */
  pushOnce(point: Vec2, radius: number, low: number, high: number): boolean {
    let moved = false;
    for (const collider of this.near(point.x, point.z, radius)) {
      if (collider.top <= low || collider.bottom >= high) continue;
      const depth = radius - this.distanceTo(collider, point.x, point.z);
      if (depth <= CONTACT_SLOP) continue;
      point.x += this.#normal.x * depth;
      point.z += this.#normal.z * depth;
      moved = true;
    }
    const limit = this.#edge - radius;
    if (Math.max(Math.abs(point.x), Math.abs(point.z)) <= limit) return moved;
    point.x = Math.min(limit, Math.max(-limit, point.x));
    point.z = Math.min(limit, Math.max(-limit, point.z));
    return true;
  }

  /** As seen from above, and negative inside. Also sets `#normal`. */
  distanceTo(
    { x: centreX, z: centreZ, cos, sin, halfX, halfZ, radius }: Collider,
    x: number,
    z: number,
  ): number {
    const localX = (x - centreX) * cos - (z - centreZ) * sin;
    const localZ = (x - centreX) * sin + (z - centreZ) * cos;
    const pastX = Math.abs(localX) - halfX;
    const pastZ = Math.abs(localZ) - halfZ;
    const atCorner = pastX > 0 && pastZ > 0;
    const distance = atCorner ? lengthOf(pastX, pastZ) : Math.max(pastX, pastZ);
    const outX = (atCorner ? pastX / distance : pastX > pastZ ? 1 : 0) * (localX < 0 ? -1 : 1);
    const outZ = (atCorner ? pastZ / distance : pastX > pastZ ? 0 : 1) * (localZ < 0 ? -1 : 1);
    this.#normal.x = outX * cos + outZ * sin;
    this.#normal.z = outZ * cos - outX * sin;
    return distance - radius;
  }

  near(x: number, z: number, reach: number): readonly Collider[] {
    if (reach > BUCKET_REACH) return this.#all;
    return this.#buckets[this.#toBucket(z) * this.#side + this.#toBucket(x)] ?? this.#all;
  }

  #toBucket(position: number): number {
    return Math.min(this.#side - 1, Math.max(0, Math.floor((position + this.#edge) / this.#bucketSize)));
  }
}

/** Engines disagree in the last bits of a sine. Dropping those bits keeps prediction exact. */
export function alikeOnEveryEngine(value: number): number {
  return Math.round(value * 0x1_0000_0000) / 0x1_0000_0000;
}
