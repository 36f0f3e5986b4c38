import type { Vec3 } from '@tidewake/schema';

/** Covers the longest interpolation delay on a round trip of 300 ms. */
export const MAX_REWIND_MS = 600;

interface Sample extends Vec3 {
  timeMs: number;
  /** It was put here, and no screen showed it on the way. */
  isCut: boolean;
}

/**
 * Where things have been, so that an action can be judged against what its player saw: lag compensation. Colyseus's
 * `Rewind` samples everything at every patch, where this keeps nothing for what stands still.
 */
export class PoseHistory {
  /** Oldest first. */
  private readonly trails = new Map<Vec3, Sample[]>();
  /** The cuts since the last patch. */
  private readonly cuts = new Map<Vec3, { forgets: boolean }>();
  private newestMs = 0;

  /** Follows a position that its owner changes in place, until `forget`. */
  follow(position: Vec3): void {
    const { x, y, z } = position;
    this.trails.set(position, [{ x, y, z, timeMs: this.newestMs, isCut: false }]);
  }

  /** Stops following a position. Call it when the thing leaves the world. */
  forget(position: Vec3): void {
    this.trails.delete(position);
  }

  /** Says that a position is about to jump. One that `forgets` is going to another map, where its trail means nothing. */
  cut(position: Vec3, { forgets = false } = {}): void {
    if (!this.cuts.get(position)?.forgets) this.cuts.set(position, { forgets });
  }

  /** Where a screen showed it at an input's `seenMs`. One that is not followed is where it is now. */
  seenAt(position: Vec3, seenMs: number): Vec3 {
    const trail = this.trails.get(position);
    if (!trail || this.cuts.get(position)?.forgets) return position;
    const timeMs = Math.max(seenMs, this.newestMs - MAX_REWIND_MS);
    const from = trail.findLast((sample) => sample.timeMs <= timeMs) ?? trail[0]!;
    const to = trail.find((sample) => sample.timeMs > timeMs) ?? from;
    const share = to === from || to.isCut ? 0 : (timeMs - from.timeMs) / (to.timeMs - from.timeMs);
    const between = (axis: keyof Vec3) => from[axis] + (to[axis] - from[axis]) * share;
    return { x: between('x'), y: between('y'), z: between('z') };
  }

  /** The room calls this with each patch, since those are what screens draw between. */
  record(timeMs: number): void {
    for (const [position, { forgets }] of this.cuts)
      if (forgets && this.trails.has(position)) this.follow(position);
    this.trails.forEach((trail, position) => {
      const { x, y, z } = position;
      const last = trail[trail.length - 1]!;
      if (x === last.x && y === last.y && z === last.z) return;
      // It stood there until the patch before this one.
      if (last.timeMs < this.newestMs) trail.push({ ...last, timeMs: this.newestMs, isCut: false });
      trail.push({ x, y, z, timeMs, isCut: this.cuts.has(position) });
      while (trail[1]!.timeMs < timeMs - MAX_REWIND_MS) trail.shift();
    });
    this.cuts.clear();
    this.newestMs = timeMs;
  }
}
