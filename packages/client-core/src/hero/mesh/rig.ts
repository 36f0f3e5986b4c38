import { BONES, SOCKETS, type BoneName, type Build, type SocketName } from '@tidewake/schema/internal';
import { Euler, Matrix4, Vector3 } from 'three';

type Joint = readonly [parent: BoneName, x: number, y: number, z: number];

/** How much wider and deeper than modelled each build's trunk and limbs are. */
const GIRTH = {
  slim: { width: 1, depth: 1, limbs: 1 },
  broad: { width: 1.28, depth: 1.2, limbs: 1.22 },
} satisfies Record<Build, object>;

/** A large head keeps a face readable from above. */
const HEAD_SCALE = [1.14, 1.07, 1.08] as const;

/** Each joint's place on its parent, for the slim build standing straight. */
const JOINTS: Record<Exclude<BoneName, 'root'>, Joint> = {
  hips: ['root', 0, 0.66, 0],
  spine: ['hips', 0, 0.14, 0],
  head: ['spine', 0, 0.385, 0],
  eyes: ['head', 0, 0.222, 0.237],
  leftUpperArm: ['spine', 0.245, 0.29, 0],
  leftLowerArm: ['leftUpperArm', 0, -0.22, 0],
  leftHand: ['leftLowerArm', 0, -0.19, 0],
  rightUpperArm: ['spine', -0.245, 0.29, 0],
  rightLowerArm: ['rightUpperArm', 0, -0.22, 0],
  rightHand: ['rightLowerArm', 0, -0.19, 0],
  leftUpperLeg: ['hips', 0.102, -0.04, 0],
  leftLowerLeg: ['leftUpperLeg', 0, -0.26, 0],
  leftFoot: ['leftLowerLeg', 0, -0.25, 0],
  rightUpperLeg: ['hips', -0.102, -0.04, 0],
  rightLowerLeg: ['rightUpperLeg', 0, -0.26, 0],
  rightFoot: ['rightLowerLeg', 0, -0.25, 0],
  cape: ['spine', 0, 0.36, -0.1],
  capeHem: ['cape', 0, -0.42, -0.2],
  tail: ['hips', 0, 0, -0.12],
};

export const SOCKET_JOINTS: Record<SocketName, Joint> = {
  rightHand: ['rightHand', 0, -0.065, 0],
  leftHand: ['leftHand', 0, -0.065, 0],
  head: ['head', 0, 0.48, 0],
  back: ['spine', 0, 0.2, -0.145],
  hip: ['hips', 0.18, 0.04, 0.11],
};

/** Turns held things outward, so that they show their flat both from ahead and from the side. */
export const GRIP_YAW = { right: -2.2, left: 0.6 };

/** A fist holds things across the arm, so with the elbow bent a blade points up and a shield faces ahead. */
const SOCKET_TURNS: Partial<Record<SocketName, Euler>> = {
  rightHand: new Euler(Math.PI / 2, GRIP_YAW.right, 0),
  leftHand: new Euler(Math.PI / 2, GRIP_YAW.left, 0),
};

/** For each of `BONES`, its parent's index, or -1. */
export const PARENTS = BONES.map((name) => (name === 'root' ? -1 : BONES.indexOf(JOINTS[name][0])));

/** A build's skeleton at rest, facing +Z, with the feet at the origin. No bone is turned. */
export interface Rig {
  readonly joints: Readonly<Record<BoneName, Vector3>>;
  readonly sockets: Readonly<Record<SocketName, Matrix4>>;
}

/** Stretches what is modelled on a bone to suit a build. */
export function girthOf(bone: BoneName, build: Build): Matrix4 {
  const { width, depth, limbs } = GIRTH[build];
  if (bone === 'head' || bone === 'eyes') return new Matrix4().makeScale(...HEAD_SCALE);
  if (['hips', 'spine', 'cape', 'capeHem'].includes(bone)) return new Matrix4().makeScale(width, 1, depth);
  return /^(left|right)/.test(bone) ? new Matrix4().makeScale(limbs, 1, limbs) : new Matrix4();
}

const rigs = new Map<Build, Rig>();

export function rigOf(build: Build): Rig {
  if (!rigs.has(build)) rigs.set(build, createRig(build));
  return rigs.get(build)!;
}

function createRig(build: Build): Rig {
  const joints = { root: new Vector3() } as Record<BoneName, Vector3>;
  const placeOf = ([parent, x, y, z]: Joint) =>
    new Vector3(x, y, z).applyMatrix4(girthOf(parent, build)).add(joints[parent]);
  for (const name of BONES) if (name !== 'root') joints[name] = placeOf(JOINTS[name]);

  const sockets = {} as Record<SocketName, Matrix4>;
  for (const name of SOCKETS) {
    sockets[name] = new Matrix4()
      .makeRotationFromEuler(SOCKET_TURNS[name] ?? new Euler())
      .setPosition(placeOf(SOCKET_JOINTS[name]));
  }
  return { joints, sockets };
}
