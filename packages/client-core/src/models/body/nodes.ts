import type { BodyModel } from '@tidewake/schema';
import {
  findHidden,
  findSocketNode,
  SOCKETS,
  type RigNode,
  type SocketName,
} from '@tidewake/schema/internal';
import { Bone, Mesh, type Object3D } from 'three';

export type SocketNodes = Partial<Record<SocketName, Object3D>>;
export type Rig = (RigNode & { object: Object3D })[];

/** A model's nodes with their names in the file. three's loader strips and numbers `name`, and keeps those apart. */
export function readRig(parent: Object3D, depth = 0): Rig {
  return parent.children.flatMap((object) => {
    const { name } = object.userData;
    if (typeof name !== 'string') return readRig(object, depth + 1);
    // A node with several materials is a group of meshes that have no names in the file.
    const hasMesh = [object, ...object.children.filter(({ userData }) => userData.name === undefined)].some(
      (each) => each instanceof Mesh,
    );
    return [{ name, object, depth, hasMesh, isBone: object instanceof Bone }, ...readRig(object, depth + 1)];
  });
}

/** `arms` are those of them that stand in for a missing hand. */
export function findSocketNodes(rig: Rig, entry: BodyModel): { sockets: SocketNodes; arms: Set<Object3D> } {
  const sockets: SocketNodes = {};
  const arms = new Set<Object3D>();
  for (const socket of SOCKETS) {
    const found = findSocketNode(rig, entry, socket);
    sockets[socket] = found?.node.object;
    if (found?.isArm) arms.add(found.node.object);
  }
  return { sockets, arms };
}

/** For each name to hide, the nodes that have it. */
export function findHiddenNodes(rig: Rig, entry: BodyModel, wearsGear: boolean): Object3D[][] {
  return findHidden(rig, entry, wearsGear).map((hidden) =>
    rig.filter(({ name }) => name === hidden).map(({ object }) => object),
  );
}

export function isUnder(node: Object3D | null | undefined, ancestor: Object3D): boolean {
  return node === ancestor || (Boolean(node) && isUnder(node?.parent, ancestor));
}
