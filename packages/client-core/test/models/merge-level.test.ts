import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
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
