import {
  Primitive,
  type Accessor,
  type Node,
  type Scene,
  type vec3,
  type vec4,
  type mat4,
  MathUtils,
} from '@gltf-transform/core';
import type { InstancedMesh, Light } from '@gltf-transform/extensions';
import { isOnlySeen } from '@tidewake/schema';
import { MOST_TRIANGLES } from '@tidewake/sim';
import { ArtError } from './problem.ts';

/** An object of a scene that may be a marker: it has a custom property `type`, or is a lamp. */
export interface MarkedNode {
  name: string;
  at: vec3;
  properties: Record<string, unknown>;
}

export interface SceneSolids {
  /** In the scene's own space. */
  triangles: Float32Array;
  marked: MarkedNode[];
}

/** The solid triangles of a scene, and what marks places in it. */
export function readSolids(scene: Scene): SceneSolids {
  const pieces: { primitive: Primitive; corners: ArrayLike<number>; matrices: mat4[] }[] = [];
  const marked: MarkedNode[] = [];

  function visit(node: Node, isUnderSolid: boolean): void {
    const isSolid = isUnderSolid && !isOnlySeen(node.getName());
    const properties = markerProperties(node);
    if (properties) marked.push({ name: node.getName(), at: node.getWorldTranslation(), properties });
    for (const primitive of isSolid ? (node.getMesh()?.listPrimitives() ?? []) : []) {
      pieces.push({ primitive, corners: cornersOf(primitive), matrices: matricesOf(node) });
    }
    for (const child of node.listChildren()) visit(child, isSolid);
  }
  for (const node of scene.listChildren()) visit(node, true);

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
  for (const { primitive, corners, matrices } of pieces) {
    for (const matrix of matrices) {
      writeTriangles(primitive.getAttribute('POSITION')!, corners, matrix, triangles.subarray(written));
      written += 3 * corners.length;
    }
  }
  if (!triangles.every(Number.isFinite))
    throw new ArtError('a mesh has a point that is missing, or is not a number');
  return { triangles, marked };
}

function markerProperties(node: Node): Record<string, unknown> | undefined {
  // Blender's add-ons keep their settings on objects too, as groups of properties.
  const custom = Object.entries(node.getExtras()).filter(
    ([, value]) => Object.getPrototypeOf(value ?? 0) !== Object.prototype,
  );
  const properties = Object.fromEntries(custom);
  const light = node.getExtension<Light>('KHR_lights_punctual');
  if (!light || light.getType() === 'directional')
    return typeof properties.type === 'string' ? properties : undefined;

  const hex = light.getColor().map((linear) =>
    Math.round(255 * Math.min(1, linear) ** (1 / 2.2))
      .toString(16)
      .padStart(2, '0'),
  );
  const range = light.getRange();
  return {
    type: 'lamp',
    colour: `#${hex.join('')}`,
    ...(range && { range }),
    ...(properties.type === 'lamp' && properties),
  };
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

/** One for each copy of the node's mesh. */
function matricesOf(node: Node): mat4[] {
  const world = node.getWorldMatrix();
  const copies = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!copies) return [world];
  return Array.from({ length: copies.listAttributes()[0]?.getCount() ?? 0 }, (_, index) => {
    const read = <Value extends number[]>(name: string, usual: Value) =>
      copies.getAttribute(name)?.getElement(index, usual) ?? usual;
    const local = MathUtils.compose(
      read<vec3>('TRANSLATION', [0, 0, 0]),
      read<vec4>('ROTATION', [0, 0, 0, 1]),
      read<vec3>('SCALE', [1, 1, 1]),
      [...world],
    );
    return local.map((_value, at) =>
      [0, 1, 2, 3].reduce((sum, k) => sum + world[(at % 4) + 4 * k]! * local[at - (at % 4) + k]!, 0),
    ) as mat4;
  });
}

function writeTriangles(points: Accessor, corners: ArrayLike<number>, m: mat4, out: Float32Array): void {
  const isMirrored =
    m[0] * (m[5] * m[10] - m[9] * m[6]) -
      m[4] * (m[1] * m[10] - m[9] * m[2]) +
      m[8] * (m[1] * m[6] - m[5] * m[2]) <
    0;
  const point: vec3 = [0, 0, 0];
  for (let corner = 0; corner < corners.length; corner++) {
    // A mirror turns each triangle over, and reading its corners backward turns it back.
    points.getElement(corners[isMirrored ? corners.length - 1 - corner : corner]!, point);
    for (let axis = 0; axis < 3; axis++) {
      out[3 * corner + axis] =
        m[axis]! * point[0] + m[4 + axis]! * point[1] + m[8 + axis]! * point[2] + m[12 + axis]!;
    }
  }
}
