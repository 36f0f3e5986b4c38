import { findSocketNode, SOCKETS, type BodyModel, type SocketName } from '@tidewake/schema';
import { Bone, type Object3D } from 'three';

export type SocketNodes = Partial<Record<SocketName, Object3D>>;

/** A model's nodes by their names in the file. three's loader strips and numbers `name`, and keeps those apart. */
export function nodesByName(root: Object3D): Map<string, Object3D[]> {
  const nodes = new Map<string, Object3D[]>();
  root.traverse((node) => {
    const { name } = node.userData;
    if (typeof name === 'string') nodes.set(name, [...(nodes.get(name) ?? []), node]);
  });
  return nodes;
}

export function findSocketNodes(nodes: Map<string, Object3D[]>, entry: BodyModel): SocketNodes {
  const found: SocketNodes = {};
  // A mesh often has the name of the bone that moves it, so bones are searched first.
  const isBone = (node: Object3D) => node instanceof Bone;
  const names = [...nodes.keys()];
  const bonesFirst = [...names.filter((name) => nodes.get(name)!.some(isBone)), ...names];
  for (const socket of SOCKETS) {
    const name = findSocketNode(bonesFirst, entry, socket);
    const named = name === undefined ? [] : nodes.get(name)!;
    found[socket] = named.find(isBone) ?? named[0];
  }
  return found;
}

export function isUnder(node: Object3D | null | undefined, ancestor: Object3D): boolean {
  return node === ancestor || (Boolean(node) && isUnder(node?.parent, ancestor));
}
