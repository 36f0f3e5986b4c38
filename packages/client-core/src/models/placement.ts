import type { Placement, SocketName } from '@tidewake/schema/internal';
import { Box3, MathUtils, Vector3, type Object3D } from 'three';

/** With no `scale` given, an item's longest side is brought down to this. */
const LONGEST_UNITS: Record<SocketName, number> = {
  rightHand: 1.25,
  leftHand: 0.85,
  head: 0.8,
  back: 1.25,
  hip: 0.6,
};

const longestSides = new WeakMap<Object3D, number>();

export function place(node: Object3D, { offset = [0, 0, 0], rotation = [0, 0, 0] }: Placement): void {
  const [x, y, z] = rotation;
  node.position.fromArray(offset);
  // Fixed axes, X first: the order of Blender's XYZ.
  node.rotation.set(MathUtils.degToRad(x), MathUtils.degToRad(y), MathUtils.degToRad(z), 'ZYX');
}

/** The scale of an item that gives none. */
export function automaticScale(scene: Object3D, socket: SocketName): number {
  if (!longestSides.has(scene)) {
    longestSides.set(scene, Math.max(...new Box3().setFromObject(scene, true).getSize(new Vector3())));
  }
  return Math.min(1, LONGEST_UNITS[socket] / longestSides.get(scene)!);
}
