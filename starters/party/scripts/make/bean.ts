// The jelly bean that everyone plays, with its clips. It faces +Z, and the engine finds clips and hands by their names.
import { Document, NodeIO, type Node } from '@gltf-transform/core';
import { CapsuleGeometry, Color, Euler, MathUtils, Quaternion, SphereGeometry, TorusGeometry } from 'three';
import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { addGeometry, addNumbers } from './parts/add-geometry.ts';
import { save } from './parts/save.ts';
import type { Point } from './parts/toy-level.ts';

const document = new Document();

function paint(name: string, colour: string, roughness: number) {
  const { r, g, b } = new Color(colour);
  return document
    .createMaterial(name)
    .setBaseColorFactor([r, g, b, 1])
    .setMetallicFactor(0)
    .setRoughnessFactor(roughness);
}
// A tint replaces the hue and keeps the lightness. So the jelly is half light, and the face is lighter.
const JELLY = paint('jelly', '#b4a8b4', 0.35);
const FACE = paint('face', '#fffaf4', 0.6);
const DARK = paint('dark', '#08040c', 0.25);
const SHOE = paint('shoe', '#54485c', 0.5);

function joint(name: string, at: Point, parent?: Node): Node {
  const node = document.createNode(name).setTranslation([...at]);
  parent?.addChild(node);
  return node;
}

function cover(node: Node, material: typeof JELLY, ...shapes: BufferGeometry[]): Node {
  const primitive = addGeometry(document, mergeGeometries(shapes)).setMaterial(material);
  const mesh = document.createMesh().addPrimitive(primitive);
  return node.addChild(document.createNode(`${node.getName()} ${material.getName()}`).setMesh(mesh));
}

const blob = (size: Point, at: Point, sides = 12) =>
  new SphereGeometry(1, sides, Math.round(sides * 0.7)).scale(...size).translate(...at);
const pair = (shape: (side: number) => BufferGeometry) => [shape(1), shape(-1)];

const bean = joint('bean', [0, 0, 0]);
const belly = joint('belly', [0, 0.2, 0], bean);
const smile = new TorusGeometry(0.075, 0.018, 5, 8, Math.PI).rotateZ(Math.PI).translate(0, 0.94, 0.535);
const tail = blob([0.13, 0.13, 0.13], [0, 0.36, -0.48]);
cover(belly, JELLY, new CapsuleGeometry(0.47, 0.61, 7, 20).translate(0, 0.775, 0));
cover(belly, FACE, blob([0.36, 0.3, 0.25], [0, 1.02, 0.29], 16), tail);
cover(belly, DARK, smile, ...pair((side) => blob([0.05, 0.095, 0.04], [side * 0.13, 1.08, 0.505])));
joint('head', [0, 1.5, 0], belly);
joint('back', [0, 0.8, -0.47], belly);
joint('hip', [0.47, 0.35, 0], belly);

function arm(name: string, side: number): Node {
  const shoulder = joint(`${name}Arm`, [side * 0.44, 0.78, 0], belly);
  joint(`${name}Hand`, [0, -0.4, 0], shoulder);
  return cover(shoulder, JELLY, new CapsuleGeometry(0.11, 0.3, 4, 10).translate(0, -0.2, 0));
}
const leg = (name: string, side: number) =>
  cover(joint(`${name}Leg`, [side * 0.21, 0.45, 0], bean), SHOE, blob([0.16, 0.13, 0.23], [0, -0.32, 0.05]));
const [leftArm, rightArm] = [arm('left', 1), arm('right', -1)];
const [leftLeg, rightLeg] = [leg('left', 1), leg('right', -1)];

/** Angles are in degrees. Those of limbs are for the left one and the right one. */
const STANDING = { lift: 0, stretch: 1, topple: 0, lean: 0, sway: 0, spread: 25, arms: [0, 0], legs: [0, 0] };
type Pose = Partial<typeof STANDING>;

function turn(forward = 0, sideways = 0): number[] {
  const angles = new Euler(MathUtils.degToRad(forward), 0, MathUtils.degToRad(sideways));
  return new Quaternion().setFromEuler(angles).toArray();
}

/** Adds a clip that goes through these poses at an even pace. */
function clip(name: string, seconds: number, changes: Pose[]): void {
  const poses = changes.map((change) => ({ ...STANDING, ...change }));
  const times = new Float32Array(poses.map((_, index) => (seconds * index) / (poses.length - 1)));
  const input = addNumbers(document, 'SCALAR', times);
  const animation = document.createAnimation(name);
  function track(
    node: Node,
    path: 'translation' | 'rotation' | 'scale',
    of: (pose: typeof STANDING) => number[],
  ) {
    const output = addNumbers(
      document,
      path === 'rotation' ? 'VEC4' : 'VEC3',
      new Float32Array(poses.flatMap(of)),
    );
    const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
  track(bean, 'translation', ({ lift }) => [0, lift, 0]);
  track(bean, 'rotation', ({ topple }) => turn(topple));
  track(belly, 'scale', ({ stretch }) => [stretch ** -0.5, stretch, stretch ** -0.5]);
  track(belly, 'rotation', ({ lean, sway }) => turn(lean, sway));
  track(leftArm, 'rotation', ({ arms, spread }) => turn(arms[0], spread));
  track(rightArm, 'rotation', ({ arms, spread }) => turn(arms[1], -spread));
  track(leftLeg, 'rotation', ({ legs }) => turn(legs[0]));
  track(rightLeg, 'rotation', ({ legs }) => turn(legs[1]));
}

/** The poses of a loop, by its angle from 0 to a whole turn. */
const loop = (poseAt: (angle: number) => Pose) =>
  Array.from({ length: 13 }, (_, index) => poseAt((index * Math.PI) / 6));

clip(
  'idle',
  1.6,
  loop((angle) => ({ stretch: 1 - 0.03 * Math.sin(angle), spread: 25 + 5 * Math.sin(angle) })),
);
clip(
  'run',
  0.6,
  loop((angle) => {
    const stride = Math.sin(angle);
    return {
      lift: 0.12 * Math.abs(stride),
      stretch: 0.95 + 0.08 * Math.abs(stride),
      lean: 10,
      sway: 6 * stride,
      spread: 40,
      arms: [-55 * stride, 55 * stride],
      legs: [60 * stride, -60 * stride],
    };
  }),
);
// The last pose holds until the landing, so it is the fall.
clip('jump', 0.6, [
  { stretch: 0.85 },
  { stretch: 1.18, spread: 60, legs: [30, 30] },
  { stretch: 1.05, spread: 100, legs: [-35, 35] },
  { stretch: 0.97, spread: 140, lean: -6, legs: [-45, 25] },
]);
clip('dash', 0.3, [{}, { lean: 35, stretch: 1.12, arms: [70, 70], legs: [50, 50] }, { lean: 15 }]);
clip('attack', 0.3, [{ arms: [0, -90] }, { arms: [20, -115], lean: -9, stretch: 0.93 }, { arms: [0, -85] }]);
clip('hit', 0.3, [{}, { stretch: 0.72, lean: -18, spread: 100 }, { stretch: 1.12, spread: 60 }, {}]);
clip('down', 0.5, [
  {},
  { lift: 0.7, topple: -50, stretch: 1.15, spread: 130 },
  { lift: 0.42, topple: -90, stretch: 0.8, spread: 100, legs: [-40, -20] },
  { lift: 0.46, topple: -90, spread: 90, legs: [-25, -10] },
]);

document.createScene().addChild(bean);
await save('models/bean.glb', await new NodeIO().writeBinary(document));
