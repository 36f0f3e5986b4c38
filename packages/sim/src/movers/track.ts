import { NUMBERS_PER_POSE, type BakedMover } from '@tidewake/schema/internal';
import { Box3 } from 'three';
import { createPose, moveBox, toWorld, type MoverPose } from './pose.ts';
import type { Switches } from './switches.ts';

/** A turn, in radians, is at most this many times the distance between its two quaternions. */
const RADIANS_PER_CHORD = 2.3;

/** One mover's baked poses, in its parent's frame. A `sample` is a fractional index into them. */
export class Track {
  readonly #baked: BakedMover;
  readonly #last: number;
  readonly #samplesPerTick: number;
  /** For each pose: whether it is held until the next. */
  readonly #holds: Uint8Array;
  /** For each pose: how far the frame moves on its way to the next, and by how many radians it turns. */
  readonly #shifts: Float32Array;
  readonly #turns: Float32Array;

  constructor(baked: BakedMover) {
    const count = baked.poses.length / NUMBERS_PER_POSE;
    this.#baked = baked;
    this.#last = count - 1;
    this.#samplesPerTick = this.#last / baked.durationTicks;
    this.#holds = new Uint8Array(count);
    for (const index of baked.jumps) this.#holds[index] = 1;
    this.#shifts = new Float32Array(this.#last).map((_, index) => this.#change(index, 0, 3));
    this.#turns = new Float32Array(this.#last).map(
      (_, index) => RADIANS_PER_CHORD * this.#change(index, 3, NUMBERS_PER_POSE),
    );
  }

  sampleAt(tick: number, switches: Switches): number {
    const { switch: name, durationTicks } = this.#baked;
    const played = name === undefined ? tick % durationTicks : switches.progress(name, durationTicks, tick);
    if (played >= durationTicks) return this.#last;
    return (played < 0 ? played + durationTicks : played) * this.#samplesPerTick;
  }

  poseOf(sample: number, out: MoverPose): MoverPose {
    const index = Math.floor(sample);
    const at = index * NUMBERS_PER_POSE;
    const share = index === this.#last || this.#holds[index] ? 0 : sample - index;
    const qx = this.#mix(at + 3, share);
    const qy = this.#mix(at + 4, share);
    const qz = this.#mix(at + 5, share);
    const qw = this.#mix(at + 6, share);
    const length = Math.sqrt(qx * qx + qy * qy + qz * qz + qw * qw);
    out.x = this.#mix(at, share);
    out.y = this.#mix(at + 1, share);
    out.z = this.#mix(at + 2, share);
    out.qx = qx / length;
    out.qy = qy / length;
    out.qz = qz / length;
    out.qw = qw / length;
    return out;
  }

  /** Whether the pose jumps after one tick, and no later than another. */
  leaps(fromTick: number, toTick: number, switches: Switches): boolean {
    const { jumps, switch: name, durationTicks } = this.#baked;
    if (jumps.length === 0) return false;
    const isLoop = name === undefined;
    if (isLoop && toTick - fromTick >= durationTicks) return true;
    const from = this.sampleAt(fromTick, switches);
    let to = this.sampleAt(toTick, switches);
    if (isLoop && to < from) {
      if (this.#holds[this.#last]) return true;
      to += this.#last;
    }
    for (let index = Math.floor(Math.min(from, to)); index + 1 <= Math.max(from, to); index++) {
      if (this.#holds[index % this.#last]) return true;
    }
    return false;
  }

  /** The most that a point within `radius` of the frame's origin moves from one tick to a later one, without leaps. */
  travel(fromTick: number, toTick: number, switches: Switches, radius: number): number {
    const from = this.sampleAt(fromTick, switches);
    const to =
      this.#baked.switch === undefined
        ? from + (toTick - fromTick) * this.#samplesPerTick
        : this.sampleAt(toTick, switches);
    let most = 0;
    for (let index = Math.floor(Math.min(from, to)); index < Math.max(from, to); index++) {
      most = Math.max(most, this.#shifts[index % this.#last]! + radius * this.#turns[index % this.#last]!);
    }
    return most * Math.abs(to - from);
  }

  /** All that a box in the mover's frame ever touches in its parent's. */
  sweep(box: Box3): Box3 {
    const [swept, moved, pose] = [new Box3(), new Box3(), createPose()];
    const radius = radiusOf(box);
    for (let index = 0; index <= this.#last; index++) {
      // Between two poses a point follows an arc, which bulges by less than this.
      const turn = Math.max(this.#turns[index] ?? 0, this.#turns[index - 1] ?? 0);
      const bulge = (radius * turn * turn) / 4;
      swept.union(moveBox(toWorld, this.poseOf(index, pose), box, moved).expandByScalar(bulge));
    }
    return swept;
  }

  #mix(at: number, share: number): number {
    const { poses } = this.#baked;
    return share === 0 ? poses[at]! : poses[at]! + (poses[at + NUMBERS_PER_POSE]! - poses[at]!) * share;
  }

  /** The distance between some of a pose's numbers and those of the next. */
  #change(index: number, first: number, end: number): number {
    if (this.#holds[index]) return 0;
    const { poses } = this.#baked;
    let sum = 0;
    for (let at = index * NUMBERS_PER_POSE + first; at < index * NUMBERS_PER_POSE + end; at++) {
      const change = poses[at + NUMBERS_PER_POSE]! - poses[at]!;
      sum += change * change;
    }
    return Math.sqrt(sum);
  }
}

/** From the origin to a box's farthest corner. */
export const radiusOf = ({ min, max }: Box3): number => min.clone().negate().max(max).length();
