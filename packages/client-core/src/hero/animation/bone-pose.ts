import { BONES, type BoneName } from '@tidewake/schema/internal';
import { Euler, Matrix4, Vector3 } from 'three';
import type { RigidSkin } from '../../stage/rigid-skin.ts';
import { PARENTS, type Rig } from '../mesh/rig.ts';

/**
 * Joint angles, built up in layers: each call moves a joint toward its target by `weight`.
 * Positive pitch tips an upright bone forward and swings a hanging one back. Positive yaw turns it to the
 * hero's left. Positive roll swings a hanging bone to the left.
 */
export class BonePose {
  weight = 1;
  eyesOpen = 1;
  private readonly offset = new Vector3();
  private readonly joints = BONES.map((name) => ({ name, angles: new Vector3(), fromRest: new Matrix4() }));
  private readonly angles = Object.fromEntries(
    this.joints.map(({ name, angles }) => [name, angles]),
  ) as Record<BoneName, Vector3>;

  reset(): void {
    this.weight = this.eyesOpen = 1;
    this.offset.set(0, 0, 0);
    for (const { angles } of this.joints) angles.set(0, 0, 0);
  }

  turn(bone: BoneName, pitch: number, yaw = 0, roll = 0): void {
    this.angles[bone].lerp(target.set(pitch, yaw, roll), this.weight);
  }

  /** Moves the whole body. */
  shift(up: number, ahead = 0): void {
    this.offset.lerp(target.set(0, up, ahead), this.weight);
  }

  squint(open: number): void {
    this.eyesOpen += (open - this.eyesOpen) * this.weight;
  }

  /** Each bone turns about its joint at rest, and then goes wherever its parent has gone. */
  applyTo(mesh: RigidSkin, rig: Rig): void {
    this.joints.forEach(({ name, angles, fromRest }, index) => {
      fromRest.makeRotationFromEuler(euler.setFromVector3(angles));
      if (name === 'eyes') fromRest.scale(target.set(1, this.eyesOpen, 1));
      const pivot = rig.joints[name];
      target.copy(pivot).applyMatrix4(fromRest).negate().add(pivot);
      if (name === 'root') fromRest.setPosition(target.add(this.offset));
      else fromRest.setPosition(target).premultiply(this.joints[PARENTS[index]!]!.fromRest);
      mesh.setBone(index, fromRest);
    });
  }
}

const target = new Vector3();
const euler = new Euler(0, 0, 0, 'YXZ');
