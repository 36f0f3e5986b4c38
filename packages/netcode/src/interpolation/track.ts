import type { Vec3 } from '@tidewake/schema';
import { readPose, type PackedPose, type Pose } from '@tidewake/schema/internal';
import { turnBetween, type GameMap, type MapTime } from '@tidewake/sim';
import {
  createBearing,
  fromMoverFrame,
  heroTickAt,
  turnFromMoverFrame,
  type Bearing,
  type Mover,
} from '@tidewake/sim/internal';
import { Attachment } from './attachment.ts';

/** A map, and the time at which its movers are drawn. */
export type DrawnMap = MapTime & { readonly island: GameMap };

/** Where something is drawn. The objects are reused from frame to frame. */
export interface PoseView {
  /** Of the feet. */
  readonly position: Vec3;
  /** In u/s, along the map's axes. A rider's leaves out the ride. */
  readonly velocity: Vec3;
  /** In radians: 0 faces east (+X), and π/2 north (−Z). */
  yaw: number;
  /** The index in the map's `movers` of the one that carries it. */
  mover: number | undefined;
}

interface Sample extends Pose {
  timeMs: number;
  mover: number | undefined;
}

/** Enough patches to cover the longest delay of the timeline, at 30 a second. */
const HISTORY = 16;
const AXES = ['x', 'y', 'z'] as const;

const [start, end, at] = [createBearing(), createBearing(), createBearing()];

/** The recent poses of one thing, by the room's time. The library's `Predict` cannot read a packed pose. */
export class Track {
  /** Oldest first. */
  private readonly samples: Sample[] = [];
  private readonly attachment = new Attachment();

  record(pose: PackedPose, timeMs: number): void {
    const reused = this.samples.at(-1)?.timeMs === timeMs ? this.samples.pop() : undefined;
    const spare = reused ?? (this.samples.length >= HISTORY ? this.samples.shift() : undefined);
    const sample = spare ?? { x: 0, z: 0, yaw: 0, lift: 0, timeMs, mover: undefined };
    sample.timeMs = timeMs;
    sample.mover = pose.mover;
    readPose(pose, sample);
    this.samples.push(sample);
  }

  /** It has stood still since its last pose, so a move that follows starts at this time and not at that pose's. */
  holdUntil(timeMs: number): void {
    const newest = this.samples.at(-1);
    if (!newest || newest.timeMs >= timeMs) return;
    if (this.samples.push({ ...newest, timeMs }) > HISTORY) this.samples.shift();
  }

  forget(): void {
    this.samples.length = 0;
    this.attachment.forget();
  }

  /** Before the first sample and after the last, the thing stands at that sample. */
  read(timeMs: number, drawn: DrawnMap, out: PoseView): void {
    let index = this.samples.length - 1;
    while (index > 0 && this.samples[index]!.timeMs > timeMs) index--;
    const from = this.samples[index];
    if (!from) return;
    const to = (from.timeMs <= timeMs && this.samples[index + 1]) || from;
    const spanMs = to.timeMs - from.timeMs || Infinity;
    const share = (timeMs - from.timeMs) / spanMs;

    const { island: map, switches } = drawn;
    const mover = unpack(from, map, start);
    const nextMover = unpack(to, map, end);
    const tick = heroTickAt(timeMs);
    if (mover === nextMover) {
      for (const axis of AXES) out.velocity[axis] = ((end[axis] - start[axis]) / spanMs) * 1000;
      turnFromMoverFrame(mover, drawn.tick, switches, out.velocity);
    } else {
      // The two share no frame but the map's. A velocity in that would count the ride, so the last one stands.
      fromMoverFrame(mover, heroTickAt(from.timeMs), switches, start, start);
      fromMoverFrame(nextMover, heroTickAt(to.timeMs), switches, end, end);
    }
    for (const axis of AXES) at[axis] = start[axis] + (end[axis] - start[axis]) * share;
    at.yaw = start.yaw + turnBetween(start.yaw, end.yaw) * share;

    if (!mover && !nextMover) {
      const ground = map.heightAt(at.x, at.z);
      const walking = from.lift === 0 && to.lift === 0;
      at.y = walking ? ground : Math.max(map.hasTerrain ? ground : -Infinity, at.y);
    } else if (mover === nextMover) fromMoverFrame(mover, tick, switches, at, at);
    this.attachment.apply(at, mover, timeMs, tick, drawn);

    for (const axis of AXES) out.position[axis] = at[axis];
    out.yaw = turnBetween(0, at.yaw);
    out.mover = mover?.index;
  }
}

/** Gives the mover in whose frame `out` is, if there is one. */
function unpack({ x, z, yaw, lift, mover: index }: Sample, map: GameMap, out: Bearing): Mover | undefined {
  const mover = index === undefined ? undefined : map.movers[index];
  out.x = x;
  out.y = mover ? lift : map.heightAt(x, z) + lift;
  out.z = z;
  out.yaw = yaw;
  return mover;
}
