import type { Vec3 } from '@tidewake/schema';
import type { Mover } from '@tidewake/sim/internal';

/** Covers the longest interpolation delay on a round trip of 300 ms. */
export const MAX_REWIND_MS = 600;

/** The mover that carries something now, and the tick that its position is at. */
export type RideOf = () => { mover: Mover; tick: number } | undefined;

/** A moment at which something boarded a mover, or left one. Screens blend from the old way of drawing it to the new. */
export interface Transfer {
  timeMs: number;
  at: Vec3;
  left: Mover | undefined;
  before: Transfer | undefined;
}

/** Where something was at one patch. A rider's is in the frame of their mover. */
export class Sample implements Vec3 {
  x = 0;
  y = 0;
  z = 0;
  mover: Mover | undefined;
  timeMs = 0;
  /** It was put here, and no screen showed it on the way. */
  isCut = false;
  /** The latest since it was put anywhere. */
  transfer: Transfer | undefined;

  copy(other: Sample): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.mover = other.mover;
    this.timeMs = other.timeMs;
    this.isCut = other.isCut;
    this.transfer = other.transfer;
    return this;
  }
}

/** Where one thing has been, as far back as can be rewound. */
export class Trail {
  /** Oldest first. */
  readonly samples: Sample[];
  last: Sample;

  constructor(
    readonly position: Vec3,
    readonly rideOf: RideOf | undefined,
    first: Sample,
  ) {
    this.last = new Sample().copy(first);
    this.samples = [this.last];
  }

  /** Adds a copy. Samples live long enough to reach V8's old generation, so those that have expired are used again. */
  add(sample: Sample): void {
    const { samples } = this;
    let expired: Sample | undefined;
    while (samples.length > 1 && samples[1]!.timeMs < sample.timeMs - MAX_REWIND_MS)
      expired = samples.shift();
    this.last = (expired ?? new Sample()).copy(sample);
    samples.push(this.last);
  }

  /** Says that it has stood where it was last seen until this time. */
  standUntil(timeMs: number): void {
    if (this.last.timeMs >= timeMs) return;
    this.add(this.last);
    this.last.timeMs = timeMs;
    this.last.isCut = false;
  }
}
