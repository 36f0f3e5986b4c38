import type { Mover } from './mover.ts';

const BUCKET_SIZE = 4;
/** On a larger map the buckets grow instead. */
const MOST_BUCKETS_ACROSS = 64;
/** A bucket lists every mover that ever comes within this distance, so a query no larger reads a single bucket. */
const BUCKET_REACH = 4;
const NONE: readonly Mover[] = [];

/** The broad phase: the solid movers of a map, by where they ever go. */
export class MoverGrid {
  readonly #all: readonly Mover[];
  readonly #buckets: (readonly Mover[])[];
  readonly #side: number;
  readonly #size: number;

  constructor(movers: readonly Mover[], size: number) {
    this.#all = movers.filter(({ solids }) => solids.count > 0);
    this.#size = size;
    this.#side = this.#all.length > 0 ? Math.min(MOST_BUCKETS_ACROSS, Math.ceil(size / BUCKET_SIZE)) : 1;
    this.#buckets = Array.from({ length: this.#side * this.#side }, () => NONE);
    for (const mover of this.#all) {
      const { min, max } = mover.range.clone().expandByScalar(BUCKET_REACH);
      for (let row = this.#toBucket(min.z); row <= this.#toBucket(max.z); row++) {
        for (let column = this.#toBucket(min.x); column <= this.#toBucket(max.x); column++) {
          const at = row * this.#side + column;
          this.#buckets[at] = [...this.#buckets[at]!, mover];
        }
      }
    }
  }

  /** Every mover that ever comes within `reach` of a point as seen from above, and some others, in the map's order. */
  near(x: number, z: number, reach: number): readonly Mover[] {
    if (reach > BUCKET_REACH) return this.#all;
    return this.#buckets[this.#toBucket(z) * this.#side + this.#toBucket(x)] ?? this.#all;
  }

  #toBucket(position: number): number {
    return Math.min(this.#side - 1, Math.max(0, Math.floor((position / this.#size + 0.5) * this.#side)));
  }
}
