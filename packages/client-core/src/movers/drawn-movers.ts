import type { CameraRig } from '@tidewake/camera-core';
import type { Vec3 } from '@tidewake/schema';
import type { GameMap } from '@tidewake/sim';
import {
  NO_SWITCHES,
  createPose,
  toLocal,
  toWorld,
  turnOfPoses,
  type MoverPose,
} from '@tidewake/sim/internal';
import { Quaternion, Vector3, type Matrix4 } from 'three';

interface Poses {
  now: MoverPose;
  before: MoverPose;
  /** Where it is at tick 0, with every switch off. */
  first: MoverPose;
}

const ONE = new Vector3(1, 1, 1);
const [place, travelled, snapped, rotation] = [new Vector3(), new Vector3(), new Vector3(), new Quaternion()];

/**
 * Where the movers of the shown map are in this frame, and how they got there from the last. A mover is given by its
 * index. Undefined stands for the ground, which does not move.
 */
export class DrawnMovers {
  private map: GameMap | undefined;
  private poses: Poses[] = [];

  /** Takes the poses that this map's collisions have at present. */
  update(map: GameMap): void {
    const isNew = map !== this.map;
    this.map = map;
    if (isNew) {
      this.poses = map.movers.map((mover) => ({
        now: createPose(),
        before: createPose(),
        first: mover.poseAt(0, NO_SWITCHES, createPose()),
      }));
    }
    for (const mover of map.movers) {
      const { now, before } = this.poses[mover.index]!;
      Object.assign(before, now);
      mover.poseAt(map.time.tick, map.time.switches, now);
      if (isNew) Object.assign(before, now);
    }
  }

  /** Takes the mover's own frame to where it is drawn. */
  matrixOf(mover: number, rig: CameraRig, out: Matrix4): Matrix4 {
    const { x, y, z, qx, qy, qz, qw } = this.poses[mover]!.now;
    this.alignToArt(mover, rig, place.set(x, y, z));
    return out.compose(place, rotation.set(qx, qy, qz, qw), ONE);
  }

  /**
   * In the follow view, a mover is drawn a whole number of art pixels from its first place. This shifts a point on it
   * by the same part of a pixel. If each were rounded by itself, a rider would shiver on the mover.
   */
  alignToArt(mover: number | undefined, rig: CameraRig, point: Vector3): Vector3 {
    const poses = this.posesOf(mover);
    if (!poses) return point;
    travelled.copy(poses.now).sub(poses.first);
    return point.add(rig.snapToArtGrid(travelled, snapped).sub(travelled));
  }

  /** Moves a point as the mover has moved since the last frame. */
  carry(mover: number | undefined, point: Vec3): void {
    const poses = this.posesOf(mover);
    if (!poses) return;
    toLocal(poses.before, point, point);
    toWorld(poses.now, point, point);
  }

  /** The yaw by which the mover has turned a rider since the last frame. */
  turnOf(mover: number | undefined): number {
    const poses = this.posesOf(mover);
    return poses ? turnOfPoses(poses.before, poses.now) : 0;
  }

  private posesOf(mover: number | undefined): Poses | undefined {
    return mover === undefined ? undefined : this.poses[mover];
  }
}
