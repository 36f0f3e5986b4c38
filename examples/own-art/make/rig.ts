import type { Document, Node } from '@gltf-transform/core';
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { Model } from './model.ts';
import type { Part } from './parts.ts';

type Triple = readonly [number, number, number];

/** Each joint's parent, and its place on that parent. The body faces +Z, with its left toward +X. */
const JOINTS = {
  hips: [undefined, 0, 0.55, 0],
  chest: ['hips', 0, 0.28, 0],
  head: ['chest', 0, 0.32, 0],
  'arm.L': ['chest', 0.32, 0.2, 0],
  'forearm.L': ['arm.L', 0, -0.2, 0],
  'hand.L': ['forearm.L', 0, -0.16, 0],
  'arm.R': ['chest', -0.32, 0.2, 0],
  'forearm.R': ['arm.R', 0, -0.2, 0],
  'hand.R': ['forearm.R', 0, -0.16, 0],
  'thigh.L': ['hips', 0.13, -0.03, 0],
  'shin.L': ['thigh.L', 0, -0.24, 0],
  'thigh.R': ['hips', -0.13, -0.03, 0],
  'shin.R': ['thigh.R', 0, -0.24, 0],
} as const;

export type Joint = keyof typeof JOINTS;
/** Parts, each modelled about the joint that moves it. */
export type Skin = Partial<Record<Joint, readonly Part[]>>;
/** Degrees for each joint that is not at rest, and how far the hips are raised. */
export type Pose = Partial<Record<Joint, Triple>> & { rise?: number };
/** Poses, evenly spread over the clip. */
export interface Clip {
  seconds: number;
  poses: readonly Pose[];
}

const NAMES = Object.keys(JOINTS) as Joint[];

function restPosition(joint: Joint | undefined): Vector3 {
  if (!joint) return new Vector3();
  const [parent, x, y, z] = JOINTS[joint];
  return new Vector3(x, y, z).add(restPosition(parent));
}

/** @param held rigid meshes in the right hand, by name, as packs ship them */
export function skinnedModel(
  name: string,
  skin: Skin,
  clips: Record<string, Clip>,
  held: Record<string, readonly Part[]> = {},
): Document {
  const model = new Model();
  const { document, scene } = model;
  const bones = new Map<Joint, Node>();
  const rig = document.createSkin();
  for (const joint of NAMES) {
    const [parent, ...place] = JOINTS[joint];
    const bone = document.createNode(joint).setTranslation(place);
    (parent ? bones.get(parent)! : scene).addChild(bone);
    bones.set(joint, bone);
    rig.addJoint(bone);
  }
  const unbind = NAMES.flatMap(
    (joint) => new Matrix4().makeTranslation(restPosition(joint).negate()).elements,
  );
  rig.setInverseBindMatrices(model.accessor('MAT4', new Float32Array(unbind)));

  const parts = NAMES.flatMap((joint) =>
    (skin[joint] ?? []).map((part) => part.at(...restPosition(joint).toArray())),
  );
  const joints = NAMES.flatMap((joint, index) => (skin[joint] ?? []).map(() => index));
  scene.addChild(document.createNode(name).setMesh(model.mesh(parts, joints)).setSkin(rig));
  for (const [heldName, heldParts] of Object.entries(held)) {
    bones.get('hand.R')!.addChild(document.createNode(heldName).setMesh(model.mesh(heldParts)));
  }
  for (const [clipName, clip] of Object.entries(clips)) addClip(model, bones, clipName, clip);
  return document;
}

function addClip(
  model: Model,
  bones: ReadonlyMap<Joint, Node>,
  name: string,
  { seconds, poses }: Clip,
): void {
  const { document } = model;
  const animation = document.createAnimation(name);
  const times = model.accessor(
    'SCALAR',
    new Float32Array(poses.map((_, key) => (seconds * key) / (poses.length - 1))),
  );

  function addTrack(joint: Joint, path: 'rotation' | 'translation', values: number[]) {
    const output = model.accessor(path === 'rotation' ? 'VEC4' : 'VEC3', new Float32Array(values));
    const sampler = document.createAnimationSampler().setInput(times).setOutput(output);
    const channel = document.createAnimationChannel().setTargetNode(bones.get(joint)!).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }

  addTrack(
    'hips',
    'translation',
    poses.flatMap(({ rise = 0 }) => [0, restPosition('hips').y + rise, 0]),
  );
  for (const joint of NAMES)
    addTrack(
      joint,
      'rotation',
      poses.flatMap((pose) => quaternionOf(pose[joint])),
    );
}

function quaternionOf([x, y, z]: Triple = [0, 0, 0]): number[] {
  const { degToRad } = MathUtils;
  return new Quaternion().setFromEuler(new Euler(degToRad(x), degToRad(y), degToRad(z), 'YXZ')).toArray();
}
