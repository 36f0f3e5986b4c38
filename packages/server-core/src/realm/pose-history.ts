import type { Vec3 } from '@tidewake/schema';
import { NO_SWITCHES, createPose, toLocal, toWorld, type Mover, type Switches } from '@tidewake/sim/internal';

/** Covers the longest interpolation delay on a round trip of 300 ms. */
export const MAX_REWIND_MS = 600;

const pose = createPose();

/** The mover that carries something now, and the tick that its position is at. */
type RideOf = () => { mover: Mover; tick: number } | undefined;

/** A rider's is in the frame of their mover. */
interface Sample extends Vec3 {
  mover: Mover | undefined;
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
  private readonly riders = new Map<Vec3, RideOf>();
  private newestMs = 0;

  constructor(
    private readonly room: { tick: number; switches: Switches } = { tick: 0, switches: NO_SWITCHES },
  ) {}

  /** Follows a position that its owner changes in place, until `forget`. */
  follow(position: Vec3): void {
    this.trails.set(position, [this.sampleOf(position, this.newestMs, false)]);
  }

  /** As `follow`, for something that screens draw attached to a mover while it rides one. */
  followRider(position: Vec3, rideOf: RideOf): void {
    this.riders.set(position, rideOf);
    this.follow(position);
  }

  /** Stops following a position. Call it when the thing leaves the world. */
  forget(position: Vec3): void {
    this.trails.delete(position);
    this.riders.delete(position);
  }

  /** Says that a position is about to jump. One that `forgets` is going to another map, where its trail means nothing. */
  cut(position: Vec3, { forgets = false } = {}): void {
    if (!this.cuts.get(position)?.forgets) this.cuts.set(position, { forgets });
  }

  /**
   * Where a screen showed it at an input's `seenMs`. One that is not followed is where it is now. A rider is shown on
   * their mover as it is at `tick`, so pass the `tick` of the player who was looking.
   */
  seenAt(position: Vec3, seenMs: number, tick = this.room.tick): Vec3 {
    const trail = this.trails.get(position);
    if (!trail || this.cuts.get(position)?.forgets) return position;
    const timeMs = Math.max(seenMs, this.newestMs - MAX_REWIND_MS);
    const from = trail.findLast((sample) => sample.timeMs <= timeMs) ?? trail[0]!;
    const to = trail.find((sample) => sample.timeMs > timeMs) ?? from;
    const share = to === from || to.isCut ? 0 : (timeMs - from.timeMs) / (to.timeMs - from.timeMs);
    const [start, end] = [this.onMap(from, tick), this.onMap(to, tick)];
    const between = (axis: keyof Vec3) => start[axis] + (end[axis] - start[axis]) * share;
    return { x: between('x'), y: between('y'), z: between('z') };
  }

  /** The room calls this with each patch, since those are what screens draw between. */
  record(timeMs: number): void {
    for (const [position, { forgets }] of this.cuts)
      if (forgets && this.trails.has(position)) this.follow(position);
    this.trails.forEach((trail, position) => {
      const now = this.sampleOf(position, timeMs, this.cuts.has(position));
      const last = trail[trail.length - 1]!;
      if (now.x === last.x && now.y === last.y && now.z === last.z && now.mover === last.mover) return;
      // It stood there until the patch before this one.
      if (last.timeMs < this.newestMs) trail.push({ ...last, timeMs: this.newestMs, isCut: false });
      trail.push(now);
      while (trail[1]!.timeMs < timeMs - MAX_REWIND_MS) trail.shift();
    });
    this.cuts.clear();
    this.newestMs = timeMs;
  }

  private sampleOf(position: Vec3, timeMs: number, isCut: boolean): Sample {
    const { x, y, z } = position;
    const ride = this.riders.get(position)?.();
    const sample = { x, y, z, mover: ride?.mover, timeMs, isCut };
    return ride ? toLocal(ride.mover.poseAt(ride.tick, this.room.switches, pose), sample, sample) : sample;
  }

  private onMap(sample: Sample, tick: number): Vec3 {
    const frame = sample.mover?.poseAt(tick, this.room.switches, pose);
    return frame ? toWorld(frame, sample, { x: 0, y: 0, z: 0 }) : sample;
  }
}
