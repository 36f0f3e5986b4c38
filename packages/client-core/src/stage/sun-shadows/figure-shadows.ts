import { Group, Matrix4, type Mesh, type Object3D } from 'three';
import { castShadow } from './casters.ts';

const [unflattening, inverse] = [new Matrix4(), new Matrix4()];

/** A group whose matrix flattens a figure along Z, for the eye only. The sun sees the figure whole. */
export class FlattenedGroup extends Group {}

/** Takes a point of the world from where `node` is drawn to where the sun sees it. The same object always. */
export function unflatteningOf(node: Object3D | null): Readonly<Matrix4> {
  unflattening.identity();
  if (!node) return unflattening;
  if (!(node instanceof FlattenedGroup)) return unflatteningOf(node.parent);
  return unflattening.copyPosition(node.matrixWorld).multiply(inverse.copy(node.matrixWorld).invert());
}

/** As `castShadow`, for a part of a figure. */
export function castFigureShadow(mesh: Mesh): void {
  castShadow(mesh);
  mesh.onBeforeShadow = (_renderer, _object, _camera, { matrixWorldInverse }) => {
    mesh.modelViewMatrix
      .multiplyMatrices(matrixWorldInverse, unflatteningOf(mesh))
      .multiply(mesh.matrixWorld);
  };
}
