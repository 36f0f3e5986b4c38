import {
  Bone,
  Box3,
  BoxGeometry,
  BufferAttribute,
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  Skeleton,
  SkinnedMesh,
  Triangle,
  Vector3,
} from 'three';
import { expect, it } from 'vitest';
import { mergeLevel } from '../../src/models/merge-level.ts';

const [stone, wood] = [new MeshStandardMaterial(), new MeshStandardMaterial()];
const cube = (material = stone) => new Mesh(new BoxGeometry(), material);
const boundsOf = (scene: Group) =>
  new Box3().setFromBufferAttribute(
    mergeLevel(scene)[0]!.geometry.getAttribute('position') as BufferAttribute,
  );

it('makes one piece for each material, with every instance, and without what is only solid', () => {
  const copies = new InstancedMesh(new BoxGeometry(), stone, 2);
  copies.setMatrixAt(1, new Matrix4().makeTranslation(9, 0, 0));
  const unseen = Object.assign(new Group().add(cube()), { userData: { name: 'fence-colonly.001' } });
  const scene = new Group().add(cube(), cube(wood), copies, unseen);
  expect(mergeLevel(scene).map(({ geometry, material }) => [material, geometry.index!.count / 36])).toEqual([
    [stone, 3],
    [wood, 1],
  ]);
  expect(boundsOf(scene).max.x).toBe(9.5);
});

it('merges each mover by itself, in its own frame, with its children but not the movers among them', () => {
  const numbered = (nodeIndex: number, x: number) =>
    Object.assign(cube().translateX(x), { userData: { nodeIndex } });
  const scene = new Group().add(numbered(0, 50), numbered(1, 9).add(numbered(2, 3), numbered(3, 7)));
  const pieces = mergeLevel(scene, [
    { mover: 0, node: 1, matrix: new Matrix4().makeScale(-2, 1, 1).toArray() },
    { mover: 1, node: 3, matrix: new Matrix4().toArray() },
  ]);
  const spans = pieces.map(({ mover, geometry }) => {
    geometry.computeBoundingBox();
    return [mover, geometry.boundingBox!.min.x, geometry.boundingBox!.max.x];
  });
  expect(spans).toEqual([
    [undefined, 49.5, 50.5],
    [0, -7, 1],
    [1, -0.5, 0.5],
  ]);
});

it('keeps the faces of a mirrored mesh turned outward', () => {
  const mirrored = cube();
  mirrored.scale.x = -1;
  const { geometry } = mergeLevel(new Group().add(mirrored))[0]!;
  const [a = 0, b = 0, c = 0] = geometry.index!.array;
  const face = new Triangle().setFromAttributeAndIndices(geometry.getAttribute('position'), a, b, c);
  expect(face.getNormal(new Vector3()).dot(face.getMidpoint(new Vector3()))).toBeCloseTo(0.5);
});

it('places a mesh whose points are compressed to small integers', () => {
  const mesh = cube();
  mesh.geometry.setAttribute(
    'position',
    new BufferAttribute(
      Int16Array.from(mesh.geometry.getAttribute('position').array, (value) => value * 2 * 32_767),
      3,
      true,
    ),
  );
  mesh.scale.setScalar(40);
  expect(boundsOf(new Group().add(mesh)).max.toArray()).toEqual([40, 40, 40]);
});

const firstOf = (mesh: Mesh, name: string) => {
  const { array, itemSize } = mergeLevel(new Group().add(mesh))[0]!.geometry.getAttribute(name);
  return Array.from(array.slice(0, itemSize), (value) => Math.round(100 * value) / 100 + 0);
};

it('keeps every UV set, and tangents, which turn and mirror with their mesh', () => {
  const mesh = new Mesh(new PlaneGeometry(), stone);
  mesh.geometry.computeTangents();
  for (const name of ['uv2', 'uv3']) mesh.geometry.setAttribute(name, mesh.geometry.getAttribute('uv'));
  expect([firstOf(mesh, 'uv2'), firstOf(mesh, 'uv3')]).toEqual([
    [0, 1],
    [0, 1],
  ]);
  expect(firstOf(mesh.rotateZ(Math.PI / 2), 'tangent')).toEqual([0, 1, 0, 1]);
  mesh.scale.x = -3;
  expect(firstOf(mesh, 'tangent')).toEqual([0, -1, 0, -1]);
});

it('draws a mesh as its shape keys and its bones leave it', () => {
  const geometry = new PlaneGeometry(2, 2);
  const each = (...values: number[]) =>
    new BufferAttribute(new Float32Array([values, values, values, values].flat()), values.length);
  geometry.morphAttributes.position = [each(4, 0, 0)];
  geometry.setAttribute('skinIndex', each(0, 0, 0, 0)).setAttribute('skinWeight', each(1, 0, 0, 0));
  const [mesh, bone] = [new SkinnedMesh(geometry, stone), new Bone()];
  mesh.add(bone).bind(new Skeleton([bone]));
  mesh.morphTargetInfluences = [0.5];
  bone.translateY(5).rotateX(-Math.PI / 2);
  expect([firstOf(mesh, 'position'), firstOf(mesh, 'normal')]).toEqual([
    [1, 5, -1],
    [0, 1, 0],
  ]);
});

it('lights a mesh that was flattened by a scale of 0', () => {
  const mesh = new Mesh(new PlaneGeometry(), stone);
  mesh.scale.z = 0;
  expect(firstOf(mesh, 'normal')).toEqual([0, 0, 1]);
});

it("keeps each instance's colour", () => {
  const copies = new InstancedMesh(new BoxGeometry(), stone, 1);
  copies.setColorAt(0, new Color(1, 0.5, 0));
  expect(firstOf(copies, 'color')).toEqual([1, 0.5, 0]);
  expect([mergeLevel(copies)[0]!.material.vertexColors, stone.vertexColors]).toEqual([true, false]);
});
