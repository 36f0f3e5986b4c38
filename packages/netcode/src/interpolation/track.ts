import type { Vec3 } from '@tidewake/schema';
import { readPose, type PackedPose, type Pose } from '@tidewake/schema/internal';
import { turnBetween, type GameMap } from '@tidewake/sim';

/** Where something is drawn. The objects are reused from frame to frame. */
export interface PoseView {
  /** Of the feet. */
  readonly position: Vec3;
  /** In u/s. */
  readonly velocity: Vec3;
  /** In radians: 0 faces east (+X), and π/2 north (−Z). */
  yaw: number;
}

interface Sample extends Pose {
  timeMs: number;
}

/** Enough patches to cover the longest delay of the timeline. */
const HISTORY = 12;

/** The recent poses of one thing, by the room's time. The library's `Predict` cannot read a packed pose. */
export class Track {
  /** Oldest first. */
  private readonly samples: Sample[] = [];

  record(pose: PackedPose, timeMs: number): void {
    const reused = this.samples.at(-1)?.timeMs === timeMs ? this.samples.pop() : undefined;
    const spare = reused ?? (this.samples.length >= HISTORY ? this.samples.shift() : undefined);
    const sample = spare ?? { x: 0, z: 0, yaw: 0, lift: 0, timeMs };
    sample.timeMs = timeMs;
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
  }

  /** Before the first sample and after the last, the thing stands at that sample. */
  read(timeMs: number, map: GameMap, out: PoseView): void {
    let index = this.samples.length - 1;
    while (index > 0 && this.samples[index]!.timeMs > timeMs) index--;
    const from = this.samples[index];
    if (!from) return;
    const to = (from.timeMs <= timeMs && this.samples[index + 1]) || from;

    const spanMs = to.timeMs - from.timeMs || Infinity;
    const share = (timeMs - from.timeMs) / spanMs;
    const { position, velocity } = out;
    position.x = from.x + (to.x - from.x) * share;
    position.z = from.z + (to.z - from.z) * share;
    out.yaw = turnBetween(0, from.yaw + turnBetween(from.yaw, to.yaw) * share);

    const ground = map.heightAt(position.x, position.z);
    const fromY = map.heightAt(from.x, from.z) + from.lift;
    const toY = map.heightAt(to.x, to.z) + to.lift;
    const walking = from.lift === 0 && to.lift === 0;
    const lowest = map.hasTerrain ? ground : -Infinity;
    position.y = walking ? ground : Math.max(lowest, fromY + (toY - fromY) * share);

    velocity.x = ((to.x - from.x) / spanMs) * 1000;
    velocity.y = ((toY - fromY) / spanMs) * 1000;
    velocity.z = ((to.z - from.z) / spanMs) * 1000;
  }
}
