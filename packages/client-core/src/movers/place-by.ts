import type { Matrix4, Object3D } from 'three';

/** Has an object follow a matrix that someone else keeps up to date. Its parent must update its own matrix. */
export const placeBy = <Placed extends Object3D>(matrix: Matrix4, object: Placed): Placed =>
  Object.assign(object, { matrix, matrixAutoUpdate: false });
