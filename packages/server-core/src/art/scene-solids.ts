import { Node, Primitive, type Scene, type mat4 } from '@gltf-transform/core';
import { isOnlySeen } from '@tidewake/schema/internal';
import { MOST_TRIANGLES } from '@tidewake/sim/internal';
import { ancestorsOf } from './node-tree.ts';
import { posedPoints, transformed } from './posed-points.ts';
import { ArtError } from './problem.ts';

/**
 * The solid triangles of a scene, or of an object and its children, in its own space.
 * @param apart the objects under it to leave out, with their children
 */
export function readSolids(
  whole: Scene | Node,
  apart: Pick<ReadonlySet<Node>, 'has'> = new Set(),
): Float32Array {
  const within = whole instanceof Node ? whole : undefined;
  const pieces: { points: Float64Array; corners: ArrayLike<number>; matrices: mat4[] }[] = [];

  function visit(node: Node): void {
    if (isOnlySeen(node.getName()) || (node !== within && apart.has(node))) return;
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const corners = cornersOf(primitive);
      if (corners.length > 0) pieces.push({ corners, ...posedPoints(node, primitive, within) });
    }
    node.listChildren().forEach(visit);
  }
  if (!within) whole.listChildren().forEach(visit);
  else if (!ancestorsOf(within).some((node) => isOnlySeen(node.getName()))) visit(within);

  const count = pieces.reduce(
    (sum, { corners, matrices }) => sum + (corners.length / 3) * matrices.length,
    0,
  );
  if (count > MOST_TRIANGLES) {
    throw new ArtError(
      `${count} of its triangles are solid, and the limit is ${MOST_TRIANGLES}. End the names of fine detail with "-nocol"`,
    );
  }
  const triangles = new Float32Array(9 * count);
  let written = 0;
  for (const { points, corners, matrices } of pieces) {
    for (const matrix of matrices) {
      writeTriangles(points, corners, matrix, triangles.subarray(written));
      written += 3 * corners.length;
    }
  }
  if (!triangles.every(Number.isFinite))
    throw new ArtError('a mesh has a point that is missing, or is not a number');
  return triangles;
}

/** Three indices of points for each triangle. Lines and points have none. */
function cornersOf(primitive: Primitive): ArrayLike<number> {
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const indices =
    (primitive.getIndices()?.getArray() as Uint32Array | null | undefined) ??
    new Uint32Array(count).map((_, index) => index);
  const mode = primitive.getMode();
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
  if (count === 0 || ![TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN].includes(mode)) return [];
  if (mode === TRIANGLES) return indices.subarray(0, indices.length - (indices.length % 3));
  return Array.from(indices.subarray(2)).flatMap((last, at) => {
    if (mode === TRIANGLE_FAN) return [indices[0]!, indices[at + 1]!, last];
    return [indices[at + (at % 2)]!, indices[at + 1 - (at % 2)]!, last];
  });
}

function writeTriangles(points: Float64Array, corners: ArrayLike<number>, m: mat4, out: Float32Array): void {
  const isMirrored =
    m[0] * (m[5] * m[10] - m[9] * m[6]) -
      m[4] * (m[1] * m[10] - m[9] * m[2]) +
      m[8] * (m[1] * m[6] - m[5] * m[2]) <
    0;
  for (let corner = 0; corner < corners.length; corner++) {
    // A mirror turns each triangle over, and reading its corners backward turns it back.
    const at = 3 * corners[isMirrored ? corners.length - 1 - corner : corner]!;
    for (let axis = 0; axis < 3; axis++) out[3 * corner + axis] = transformed(m, points, at, axis);
  }
}
