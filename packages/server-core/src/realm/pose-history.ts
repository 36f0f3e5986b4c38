import { STEP_MS, type Vec3 } from '@tidewake/schema';
import {
  NO_SWITCHES,
  boardingShare,
  createPose,
  heroTickAt,
  toLocal,
  toWorld,
  type Mover,
  type Switches,
} from '@tidewake/sim/internal';
import { MAX_REWIND_MS, Sample, Trail, type RideOf, type Transfer } from './trail.ts';

const pose = createPose();
const current = new Sample();

const between = (from: Vec3, to: Vec3, share: number): Vec3 => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
});

const isAt = (sample: Vec3, { x, y, z }: Vec3): boolean => sample.x === x && sample.y === y && sample.z === z;

/**
 * Where things have been, so that an action can be judged against what its player saw: lag compensation. Colyseus's
 * `Rewind` samples everything at every patch, where this keeps nothing for what stands still.
 */
export class PoseHistory {
  private readonly trails = new Map<Vec3, Trail>();
  /** The cuts since the last patch. */
  private readonly cuts = new Map<Vec3, { forgets: boolean }>();
  private newestMs = 0;

  constructor(
    private readonly room: { tick: number; switches: Switches } = { tick: 0, switches: NO_SWITCHES },
  ) {}

  /** Follows a position that its owner changes in place, until `forget`. */
  follow(position: Vec3): void {
    this.followRider(position, undefined);
  }

  /** As `follow`, for something that screens draw attached to a mover while it rides one. */
  followRider(position: Vec3, rideOf: RideOf | undefined): void {
    this.trails.set(position, new Trail(position, rideOf, this.sampleOf(position, rideOf, this.newestMs)));
  }

  /** Stops following a position. Call it when the thing leaves the world. */
  forget(position: Vec3): void {
    this.trails.delete(position);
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
    const trail = this.trails.get(position)?.samples;
    if (!trail || this.cuts.get(position)?.forgets) return position;
    const timeMs = Math.max(seenMs, this.newestMs - MAX_REWIND_MS);
    const from = trail.findLast((sample) => sample.timeMs <= timeMs) ?? trail[0]!;
    const next = trail.find((sample) => sample.timeMs > timeMs);
    const to = next && !next.isCut ? next : from;
    const share = to === from ? 0 : (timeMs - from.timeMs) / (to.timeMs - from.timeMs);
    // Samples on different movers share no frame but the map's, each at its own time.
    const placeOf = (sample: Sample) =>
      this.onMap(sample, heroTickAt(from.mover === to.mover ? timeMs : sample.timeMs));
    const at = between(placeOf(from), placeOf(to), share);
    const shift = this.shiftOf(at, from.mover, from.transfer, timeMs, tick);
    return { x: at.x + shift.x, y: at.y + shift.y, z: at.z + shift.z };
  }

  /** The room calls this with each patch, since those are what screens draw between. */
  record(timeMs: number): void {
    for (const [position, { forgets }] of this.cuts) {
      const trail = this.trails.get(position);
      if (forgets && trail) this.followRider(position, trail.rideOf);
    }
    for (const trail of this.trails.values()) this.extend(trail, timeMs);
    if (this.cuts.size > 0) this.cuts.clear();
    this.newestMs = timeMs;
  }

  private extend(trail: Trail, timeMs: number): void {
    const { position, rideOf, last } = trail;
    const now = this.sampleOf(position, rideOf, timeMs);
    if (isAt(last, now) && now.mover === last.mover) return;
    now.isCut = this.cuts.has(position);
    if (!now.isCut) now.transfer = now.mover === last.mover ? last.transfer : this.transferOf(last, now);
    trail.standUntil(this.newestMs);
    trail.add(now);
  }

  /** The next call reuses the result. */
  private sampleOf({ x, y, z }: Vec3, rideOf: RideOf | undefined, timeMs: number): Sample {
    const ride = rideOf?.();
    current.x = x;
    current.y = y;
    current.z = z;
    current.mover = ride?.mover;
    current.timeMs = timeMs;
    current.isCut = false;
    current.transfer = undefined;
    return ride ? toLocal(ride.mover.poseAt(ride.tick, this.room.switches, pose), current, current) : current;
  }

  private transferOf(last: Sample, now: Sample): Transfer {
    const { timeMs } = now;
    const before = last.transfer && { ...last.transfer, before: undefined };
    return { timeMs, at: this.onMap(now, heroTickAt(timeMs)), left: last.mover, before };
  }

  /** How far from its place in the past a screen draws a rider, to keep them on a mover that it draws at `tick`. */
  private shiftOf(
    at: Vec3,
    mover: Mover | undefined,
    transfer: Transfer | undefined,
    timeMs: number,
    tick: number,
  ): Vec3 {
    const wanted = (mover && this.carryOf(at, mover, heroTickAt(timeMs), tick)) ?? { x: 0, y: 0, z: 0 };
    const sinceMs = timeMs - (transfer?.timeMs ?? -Infinity);
    const share = boardingShare(sinceMs);
    if (!transfer || share === 1) return wanted;
    const earlier = this.shiftOf(
      transfer.at,
      transfer.left,
      transfer.before,
      transfer.timeMs,
      tick - sinceMs / STEP_MS,
    );
    return between(earlier, wanted, share);
  }

  /** How far a mover takes a point between two ticks. Across a leap, screens keep the last such move that had none. */
  private carryOf(at: Vec3, mover: Mover, fromTick: number, toTick: number): Vec3 | undefined {
    const { switches } = this.room;
    const local = toLocal(mover.poseAt(fromTick, switches, pose), at, { x: 0, y: 0, z: 0 });
    const placeAt = (tick: number) =>
      toWorld(mover.poseAt(tick, switches, pose), local, { x: 0, y: 0, z: 0 });
    for (let back = 0; back <= MAX_REWIND_MS / STEP_MS; back++) {
      if (mover.leaps(fromTick - back, toTick - back, switches)) continue;
      const [from, to] = [placeAt(fromTick - back), placeAt(toTick - back)];
      return { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
    }
    return undefined;
  }

  private onMap(sample: Sample, tick: number): Vec3 {
    const frame = sample.mover?.poseAt(tick, this.room.switches, pose);
    const point = { x: sample.x, y: sample.y, z: sample.z };
    return frame ? toWorld(frame, point, point) : point;
  }
}
