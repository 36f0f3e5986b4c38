import { SkinnedMesh, Vector3, type Object3D } from 'three';
import { meshesOf } from '../meshes.ts';
import { isUnder } from './nodes.ts';

/** The last part of an arm's length, which stands for its fist. */
const FIST_SHARE = 0.35;

/** The middle of the far end of what an arm moves, for a body at rest. */
export function endOfArm(body: Object3D, arm: Object3D): Vector3 {
  const joint = arm.getWorldPosition(new Vector3());
  const points = pointsMovedBy(body, arm);
  const length = points.reduce((most, point) => Math.max(most, point.distanceTo(joint)), 0);
  const fist = points.filter((point) => point.distanceTo(joint) >= (1 - FIST_SHARE) * length);
  return fist.length > 0
    ? fist.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(fist.length)
    : joint;
}

function pointsMovedBy(body: Object3D, arm: Object3D): Vector3[] {
  return meshesOf(body)
    .filter(({ visible }) => visible)
    .flatMap((mesh) => {
      const { position, skinIndex, skinWeight } = mesh.geometry.attributes;
      const isMoved = (vertex: number) =>
        mesh instanceof SkinnedMesh
          ? [0, 1, 2, 3].some(
              (slot) =>
                skinWeight!.getComponent(vertex, slot) >= 0.5 &&
                isUnder(mesh.skeleton.bones[skinIndex!.getComponent(vertex, slot)], arm),
            )
          : isUnder(mesh, arm);
      const vertices = Array.from({ length: position!.count }, (_, vertex) => vertex).filter(isMoved);
      return vertices.map((vertex) =>
        mesh.getVertexPosition(vertex, new Vector3()).applyMatrix4(mesh.matrixWorld),
      );
    });
}
