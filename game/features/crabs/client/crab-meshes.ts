import { Batch, bakeSolid } from '@tidewake/client-core/effects';
import { castShadow } from '@tidewake/client-core/stage';
import type { Vec3 } from '@tidewake/schema';
import { Euler, Group, Matrix4, Quaternion, Vector3, type Object3D, type Vector4Like } from 'three';
import { crabMaterial } from './crab-material.ts';
import type { Posture } from './posture.ts';
import { crabBody, crabJaw, crabLimb } from './shapes.ts';

const MOST_CRABS = 128;
const BODY_HEIGHT = 0.36;
/** Where each pair of legs leaves the shell, front to back. */
const HIPS_X = [0.1, -0.06, -0.2];
/** One claw is the big one, as a fiddler's is. */
const CLAWS = [
  { side: -1, size: 0.85 },
  { side: 1, size: 1.2 },
];
const ALONG_X = new Vector3(1, 0, 0);

export interface CrabFrame {
  position: Vec3;
  yaw: number;
  /** 1 for a crab half a unit in radius. */
  scale: number;
  /** Flattens the crab, 0 to 1. */
  squash: number;
  clock: number;
  glow: Vector4Like;
}

const [body, part] = [new Matrix4(), new Matrix4()];
const [hip, knee, foot, point, size] = [
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
];
const turn = new Quaternion();
const angles = new Euler(0, 0, 0, 'YZX');

/** Any number of crabs, in three draw calls. */
export class CrabMeshes {
  private readonly group = new Group();
  private readonly bodies = new Batch(this.group, bakeSolid(crabBody()), crabMaterial, MOST_CRABS);
  private readonly limbs = new Batch(this.group, bakeSolid(crabLimb()), crabMaterial, MOST_CRABS * 14);
  private readonly jaws = new Batch(this.group, bakeSolid(crabJaw()), crabMaterial, MOST_CRABS * 4);

  constructor(parent: Object3D) {
    this.group.name = 'crabs';
    for (const { mesh } of [this.bodies, this.limbs, this.jaws]) castShadow(mesh);
    parent.add(this.group);
  }

  add(frame: CrabFrame, posture: Posture): void {
    const { position, yaw, squash, glow } = frame;
    const scale = frame.scale * posture.size;
    point.set(Math.cos(yaw) * posture.lunge, BODY_HEIGHT + posture.height, -Math.sin(yaw) * posture.lunge);
    size.set(1 + 0.25 * squash, 1 - 0.35 * squash, 1 + 0.25 * squash).multiplyScalar(scale);
    turn.setFromEuler(angles.set(posture.roll, yaw, posture.rear));
    body.compose(point.multiplyScalar(scale).add(position), turn, size);
    this.bodies.add(body, glow);
    this.addLegs(frame, posture);
    this.addClaws(frame, posture);
  }

  flush(): void {
    for (const batch of [this.bodies, this.limbs, this.jaws]) batch.flush();
  }

  dispose(): void {
    for (const batch of [this.bodies, this.limbs, this.jaws]) batch.dispose();
    this.group.removeFromParent();
  }

  private addLegs({ clock, glow }: CrabFrame, { scurry, rear }: Posture): void {
    for (const { side } of CLAWS) {
      HIPS_X.forEach((x, index) => {
        const phase = clock * 24 + index * 2.1 + side * 1.5;
        const lift = Math.max(0, Math.cos(phase)) * 0.14 * scurry;
        const fan = x * 2.6 + Math.sin(phase) * 0.1 * scurry;
        hip.set(x, -0.06, 0.38 * side);
        knee.set((x + fan) * 0.6, 0.06 + lift, (0.66 - index * 0.03) * side);
        foot.set(fan - 0.05, -BODY_HEIGHT + lift - fan * rear, (0.84 - index * 0.06) * side);
        this.addLimb(hip, knee, 1.1, glow);
        this.addLimb(knee, foot, 0.9, glow);
      });
    }
  }

  private addClaws({ glow }: CrabFrame, { raise, gape }: Posture): void {
    const up = Math.max(0, raise);
    const out = Math.max(0, -raise);
    for (const { side, size: clawSize } of CLAWS) {
      hip.set(0.2, -0.04, 0.3 * side);
      knee.set(0.42 + 0.12 * up + 0.3 * out, 0.26 * up - 0.04, (0.5 + 0.25 * up - 0.2 * out) * side);
      this.addLimb(hip, knee, 1.5, glow);
      size.setScalar(clawSize * (1 + 0.2 * Math.abs(raise)));
      for (const half of [-1, 1]) {
        turn.setFromEuler(angles.set(0, (0.45 - 0.85 * up - 0.25 * out) * side, 0.1 * up));
        part.makeRotationFromQuaternion(turn);
        part.multiply(hinge(half, gape)).scale(size).setPosition(knee);
        this.jaws.add(part.premultiply(body), glow);
      }
    }
  }

  private addLimb(from: Vector3, to: Vector3, thickness: number, glow: Vector4Like): void {
    size.set(point.subVectors(to, from).length(), thickness, thickness);
    turn.setFromUnitVectors(ALONG_X, point.normalize());
    this.limbs.add(part.compose(from, turn, size).premultiply(body), glow);
  }
}

const hinged = new Matrix4();

function hinge(half: number, gape: number): Matrix4 {
  return hinged.makeRotationFromEuler(angles.set(half > 0 ? 0 : Math.PI, -half * gape, 0));
}
