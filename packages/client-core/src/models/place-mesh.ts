import {
  BufferAttribute,
  BufferGeometry,
  SkinnedMesh,
  Vector3,
  Vector4,
  type Color,
  type Matrix4,
  type Mesh,
} from 'three';

const DRAWN_ATTRIBUTES = ['position', 'normal', 'tangent', 'color', 'uv', 'uv1', 'uv2', 'uv3'];

/** A copy of a mesh's geometry as it is drawn, with its shape keys and bones applied, in the space that `matrix` leads to. */
export function placeMesh(mesh: Mesh, matrix: Matrix4): BufferGeometry {
  const source = mesh.geometry;
  const geometry = new BufferGeometry();
  for (const name of DRAWN_ATTRIBUTES.filter((each) => source.hasAttribute(each))) {
    const attribute = source.getAttribute(name);
    const { count, itemSize } = attribute;
    // Compressed files hold small integers, which could not take the new values.
    const floats = new Float32Array(count * itemSize).map((_, at) =>
      attribute.getComponent(Math.floor(at / itemSize), at % itemSize),
    );
    geometry.setAttribute(name, new BufferAttribute(floats, itemSize));
  }
  for (const name of ['position', 'normal', 'tangent'] as const) pose(mesh, name, geometry);

  const count = source.index?.count ?? source.getAttribute('position').count;
  const indices = new Uint32Array(count - (count % 3)).map((_, at) => source.index?.getX(at) ?? at);
  geometry.setIndex(new BufferAttribute(indices, 1)).applyMatrix4(matrix);
  const determinant = matrix.determinant();
  if (determinant < 0) unmirror(geometry);
  // A scale of 0 along one axis leaves a flat shape, whose normals no matrix can give.
  if (determinant === 0 && geometry.hasAttribute('normal')) geometry.computeVertexNormals();
  return geometry;
}

/** Multiplies the colour of each point, which is white if the geometry has none. */
export function tint(geometry: BufferGeometry, { r, g, b }: Color): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  const colours = geometry.attributes.color ?? new BufferAttribute(new Float32Array(3 * count).fill(1), 3);
  for (let index = 0; index < count; index++)
    colours.setXYZ(index, colours.getX(index) * r, colours.getY(index) * g, colours.getZ(index) * b);
  return geometry.setAttribute('color', colours);
}

function pose(mesh: Mesh, name: 'position' | 'normal' | 'tangent', geometry: BufferGeometry): void {
  const attribute = geometry.attributes[name];
  const shapeKeys = (name !== 'tangent' && mesh.geometry.morphAttributes[name]) || [];
  const isSkinned = mesh instanceof SkinnedMesh;
  if (!attribute || (shapeKeys.length === 0 && !isSkinned)) return;
  const [vector, offset, posed] = [new Vector3(), new Vector3(), new Vector4()];
  for (let index = 0; index < attribute.count; index++) {
    vector.fromBufferAttribute(attribute, index);
    // glTF's shape keys are offsets.
    for (const [key, offsets] of shapeKeys.entries())
      vector.addScaledVector(offset.fromBufferAttribute(offsets, index), mesh.morphTargetInfluences![key]!);
    posed.set(vector.x, vector.y, vector.z, name === 'position' ? 1 : 0);
    if (isSkinned) mesh.applyBoneTransform(index, posed);
    attribute.setXYZ(index, posed.x, posed.y, posed.z);
  }
}

/** A mirror turns each triangle over, and a normal map's bumps with it. This turns both back. */
function unmirror({ index, attributes: { tangent } }: BufferGeometry): void {
  index!.array.reverse();
  for (let at = 0; tangent && at < tangent.count; at++) tangent.setW(at, -tangent.getW(at));
}
