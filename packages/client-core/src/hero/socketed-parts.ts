import { BONES, type SocketName } from '@tidewake/schema';
import type { PlacedPart } from '@tidewake/sim';
import { Bone, Matrix4, Skeleton, SkinnedMesh, type Object3D } from 'three';
import { heroMaterial, writeLook } from './mesh/material.ts';
import { mergeParts } from './mesh/merge-parts.ts';
import { createRig } from './mesh/rig.ts';
import { shapeOf } from './shapes/index.ts';

/** Whether a part is wholly on this socket, as a weapon is, and so fits any body. */
export function sitsOn({ name }: PlacedPart, socket: SocketName): boolean {
  return Object.keys(shapeOf(name)).every((mount) => mount === `${socket}Socket`);
}

/** Built-in parts on one socket of a glTF body. They are skinned to one bone, so that they can fade and flash. */
export class SocketedParts {
  private readonly mesh: SkinnedMesh;
  private readonly lookBone = new Bone();

  constructor(parent: Object3D, socket: SocketName, parts: readonly PlacedPart[]) {
    const anchor = new Bone();
    const fromRest = createRig('slim').sockets[socket].matrixWorld.invert();
    const bones = [...BONES.map(() => anchor), this.lookBone];
    const inverses = [...BONES.map(() => fromRest), new Matrix4()];
    this.mesh = new SkinnedMesh(mergeParts(parts, { build: 'slim', worn: true }), heroMaterial);
    this.mesh.bind(new Skeleton(bones, inverses), new Matrix4());
    parent.add(this.mesh.add(anchor));
  }

  setLook(opacity: number, flash: number): void {
    writeLook(this.lookBone, opacity, flash);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.skeleton.dispose();
    this.mesh.removeFromParent();
  }
}
