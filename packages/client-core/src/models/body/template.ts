import type { BodyModel } from '@tidewake/schema';
import {
  AnimationMixer,
  Bone,
  Box3,
  Group,
  MathUtils,
  SkinnedMesh,
  Sphere,
  Vector3,
  type Object3D,
} from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { meshesOf } from '../meshes.ts';
import { borrowClips } from './borrow-clips.ts';
import { pickClips, type AttackClip, type BodyClips } from './clips.ts';
import { addMounts } from './mounts.ts';
import { findHiddenNodes, findSocketNodes, readRig, type SocketNodes } from './nodes.ts';

const QUARTER = Math.PI / 2;
/** How far a pose can reach from the waist, in body heights. */
const REACH = 1.4;

export interface Template {
  /** Of hero height, facing +Z, feet at the origin, with a mount for each socket. */
  root: Object3D;
  clips: BodyClips;
  attackClip: AttackClip;
}

/** A body's own file, and then each of its `animations`. */
export type BodyFiles = readonly [GLTF, ...GLTF[]];

/** Makes a file's body into the one that every hero with it is copied from. */
export function createTemplate(
  [gltf, ...clipFiles]: BodyFiles,
  entry: BodyModel,
  wearsGear = true,
): Template {
  const scene = clone(gltf.scene);
  const stand = new Group().add(scene);
  const root = new Group().add(stand);
  const rig = readRig(scene);
  const { sockets, arms } = findSocketNodes(rig, entry);
  const borrowed = clipFiles.flatMap((file, index) => borrowClips(entry.animations[index]!, file, rig));
  const { clips, attackClip } = pickClips([...gltf.animations, ...borrowed], entry, scene, sockets);

  for (const mesh of findHiddenNodes(rig, entry, wearsGear).flatMap(meshesNamed)) mesh.visible = false;
  stand.rotation.y =
    entry.yawDegrees === undefined ? yawToFaceAhead(sockets) : MathUtils.degToRad(entry.yawDegrees);

  // A clip may move or scale the whole rig, so the body is measured as it idles.
  const mixer = new AnimationMixer(scene);
  for (const half of Object.values(clips.idle ?? {})) mixer.clipAction(half).play();
  mixer.update(0);
  // A spear that is held high is no part of the body's height.
  fitToHeight(stand, entry.height, new Set(findHiddenNodes(rig, entry, true).flatMap(meshesNamed)));
  mixer.stopAllAction();
  root.updateMatrixWorld(true);

  for (const mesh of meshesOf(scene)) {
    if (!(mesh instanceof SkinnedMesh)) continue;
    // Left alone, three would skin every vertex to find this, once a hero, and keep it through a fall.
    const reach = new Sphere(new Vector3(0, entry.height / 2, 0), entry.height * REACH);
    mesh.boundingSphere = reach.applyMatrix4(mesh.matrixWorld.clone().invert());
  }
  addMounts(root, sockets, arms, entry);
  return { root, clips, attackClip };
}

/** Meshes are hidden, and not the nodes over them: the bone that holds a pack's own sword must still hold ours. */
function meshesNamed(named: Object3D[]): Object3D[] {
  const notBones = named.filter((node) => !(node instanceof Bone));
  return (notBones.length > 0 ? notBones : named).flatMap(meshesOf);
}

/** Someone who faces +Z has their left hand toward +X. */
function yawToFaceAhead({ leftHand, rightHand }: SocketNodes): number {
  if (!leftHand || !rightHand) return 0;
  const left = leftHand.getWorldPosition(new Vector3()).sub(rightHand.getWorldPosition(new Vector3()));
  return Math.round(Math.atan2(left.z, left.x) / QUARTER) * QUARTER;
}

function fitToHeight(stand: Object3D, height: number, held: ReadonlySet<Object3D>): void {
  stand.updateMatrixWorld(true);
  const box = new Box3();
  const point = new Vector3();
  for (const mesh of meshesOf(stand).filter((each) => each.visible && !held.has(each))) {
    for (let index = 0; index < mesh.geometry.getAttribute('position').count; index++) {
      box.expandByPoint(mesh.getVertexPosition(index, point).applyMatrix4(mesh.matrixWorld));
    }
  }
  if (!(box.max.y > box.min.y)) return;

  // The file's origin is the best guess at where the feet are, unless the body stands somewhere else altogether.
  const middle = box.getCenter(new Vector3());
  const feet = box.containsPoint(point.set(0, middle.y, 0)) ? point : middle;
  const scale = height / (box.max.y - box.min.y);
  stand.scale.setScalar(scale);
  stand.position.copy(feet.setY(box.min.y)).multiplyScalar(-scale);
}
