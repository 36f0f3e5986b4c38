import {
  MathUtils,
  type Accessor,
  type Node,
  type Primitive,
  type mat4,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';

/**
 * Where a node's mesh has its points, as x, y and z, and the matrix that takes each copy of them into the scene.
 * @param within the node itself or one above it, into whose own space to take them instead
 */
export function posedPoints(
  node: Node,
  primitive: Primitive,
  within?: Node,
): { points: Float64Array; matrices: mat4[] } {
  const positions = primitive.getAttribute('POSITION')!;
  const points = new Float64Array(3 * positions.getCount());
  const weights = node.getWeights().length > 0 ? node.getWeights() : node.getMesh()!.getWeights();
  addPoints(points, positions, 1);
  primitive.listTargets().forEach((shapeKey, index) => {
    const offsets = shapeKey.getAttribute('POSITION');
    if (offsets && weights[index]) addPoints(points, offsets, weights[index]);
  });
  // Bones place a skinned mesh, and its own node does not.
  return {
    points,
    matrices: followBones(points, node, primitive, within) ? [identity()] : matricesOf(node, within),
  };
}

/** Takes a node's own space to that of `within`, or to the scene if it is not under that. */
export function matrixWithin(node: Node | null, within: Node | undefined): mat4 {
  return !node || node === within
    ? identity()
    : multiply(matrixWithin(node.getParentNode(), within), node.getMatrix());
}

/** One coordinate of the point at `at`, after a matrix. */
export const transformed = (m: mat4, points: ArrayLike<number>, at: number, axis: number): number =>
  m[axis]! * points[at]! + m[4 + axis]! * points[at + 1]! + m[8 + axis]! * points[at + 2]! + m[12 + axis]!;

const identity = (): mat4 => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export const multiply = (outer: mat4, inner: mat4): mat4 =>
  inner.map((_value, at) =>
    [0, 1, 2, 3].reduce((sum, k) => sum + outer[(at % 4) + 4 * k]! * inner[at - (at % 4) + k]!, 0),
  ) as mat4;

function addPoints(points: Float64Array, source: Accessor, weight: number): void {
  const point: vec3 = [0, 0, 0];
  for (let at = 0; at < points.length; at += 3) {
    source.getElement(at / 3, point);
    for (let axis = 0; axis < 3; axis++) points[at + axis]! += weight * point[axis]!;
  }
}

/** Says whether the mesh has bones. */
function followBones(
  points: Float64Array,
  node: Node,
  primitive: Primitive,
  within: Node | undefined,
): boolean {
  const [skin, joints, weights] = [
    node.getSkin(),
    primitive.getAttribute('JOINTS_0'),
    primitive.getAttribute('WEIGHTS_0'),
  ];
  if (!skin || !joints || !weights) return false;
  const bones = skin
    .listJoints()
    .map((joint, index) =>
      multiply(
        matrixWithin(joint, within),
        skin.getInverseBindMatrices()?.getElement(index, identity()) ?? identity(),
      ),
    );
  for (let at = 0; at < points.length; at += 3) {
    const [indices, shares] = [
      joints.getElement<number[]>(at / 3, []),
      weights.getElement<number[]>(at / 3, []),
    ];
    const total = shares.reduce((sum, share) => sum + share);
    // As in three.js, a point with no weights follows its first bone.
    const shareOf = (slot: number) => (total > 0 ? shares[slot]! / total : Number(slot === 0));
    const posed = [0, 1, 2].map((axis) =>
      indices.reduce(
        (sum, bone, slot) =>
          sum + (shareOf(slot) && shareOf(slot) * transformed(bones[bone]!, points, at, axis)),
        0,
      ),
    );
    points.set(posed, at);
  }
  return true;
}

function matricesOf(node: Node, within: Node | undefined): mat4[] {
  const world = matrixWithin(node, within);
  const copies = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!copies) return [world];
  return Array.from({ length: copies.listAttributes()[0]?.getCount() ?? 0 }, (_, index) => {
    const read = <Value extends number[]>(name: string, usual: Value) =>
      copies.getAttribute(name)?.getElement(index, usual) ?? usual;
    const local = MathUtils.compose(
      read<vec3>('TRANSLATION', [0, 0, 0]),
      read<vec4>('ROTATION', [0, 0, 0, 1]),
      read<vec3>('SCALE', [1, 1, 1]),
      identity(),
    );
    return multiply(world, local);
  });
}
