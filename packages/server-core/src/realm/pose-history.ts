import type { Rewind } from '@colyseus/core';
import { schema, t, type SchemaType } from '@colyseus/schema';
import type { Vec3 } from '@tidewake/schema';
import { trackInRewind } from '../colyseus/index.ts';

/** Covers the longest interpolation delay on a round trip of 300 ms. */
export const MAX_REWIND_MS = 600;

/** `Rewind` records numeric schema fields, and a replicated pose is packed. These are never sent. */
const Sample = schema(
  { x: t.number().default(0), y: t.number().default(0), z: t.number().default(0) },
  'Sample',
);
type Sample = SchemaType<typeof Sample>;
const FIELDS = ['x', 'y', 'z'] as const;

/** Where things have been, so that an action can be judged against what its player saw: lag compensation. */
export class PoseHistory {
  private readonly samples = new Map<Vec3, Sample>();

  constructor(private readonly rewind: Rewind) {
    trackInRewind(rewind, this.samples, [...FIELDS]);
  }

  /** Follows a position that its owner changes in place, until `forget`. */
  follow(position: Vec3): void {
    this.samples.set(position, new Sample({ x: position.x, y: position.y, z: position.z }));
  }

  forget(position: Vec3): void {
    this.samples.delete(position);
  }

  /** Where a screen showed it at an input's `seenMs`. One that is not followed is where it is now. */
  seenAt(position: Vec3, seenMs: number): Vec3 {
    const sample = this.samples.get(position);
    return sample ? this.rewind.at(seenMs).read(sample, FIELDS, { x: 0, y: 0, z: 0 }) : position;
  }

  /** The room calls this before each patch, which is when `Rewind` takes its sample. */
  record(): void {
    for (const [{ x, y, z }, sample] of this.samples) {
      sample.x = x;
      sample.y = y;
      sample.z = z;
    }
  }
}
