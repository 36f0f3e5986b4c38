import { isOnlySolid } from '@tidewake/schema/internal';
import {
  Color,
  InstancedMesh,
  Matrix4,
  Mesh,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { placeMesh, tint } from './place-mesh.ts';
import type { ModelMesh } from './prepare.ts';

export interface LevelPiece {
  geometry: BufferGeometry;
  material: Material;
}

type Instances = InstancedMesh<BufferGeometry, Material>;

const hasPoints = ({ geometry }: Mesh) => geometry.hasAttribute('position');

/** All that is seen of a level, as one piece for each material. */
export function mergeLevel(scene: Object3D): LevelPiece[] {
  const groups = new Map<string, { material: Material; geometries: BufferGeometry[] }>();

  function add(placed: BufferGeometry, material: Material): void {
    const layout = Object.entries(placed.attributes).map(([name, { itemSize }]) => name + itemSize);
    const key = [material.uuid, ...layout].join();
    if (!groups.has(key)) groups.set(key, { material, geometries: [] });
    groups.get(key)!.geometries.push(placed);
  }

  function addInstances(mesh: Instances): void {
    const [matrix, colour] = [new Matrix4(), new Color()];
    const material = mesh.instanceColor
      ? Object.assign(mesh.material.clone(), { vertexColors: true })
      : mesh.material;
    for (let index = 0; index < mesh.count; index++) {
      mesh.getMatrixAt(index, matrix);
      const placed = placeMesh(mesh, matrix.premultiply(mesh.matrixWorld));
      if (mesh.instanceColor) tint(placed, colour.fromBufferAttribute(mesh.instanceColor, index));
      add(placed, material);
    }
  }

  function visit(node: Object3D): void {
    // The loader takes the dots out of a name, and keeps the file's own here.
    if (isOnlySolid(String(node.userData.name ?? ''))) return;
    if (node instanceof InstancedMesh) addInstances(node as Instances);
    else if (node instanceof Mesh && hasPoints(node))
      add(placeMesh(node, node.matrixWorld), (node as ModelMesh).material);
    node.children.forEach(visit);
  }

  scene.updateMatrixWorld(true);
  visit(scene);
  return [...groups.values()].map(({ material, geometries }) => ({
    material,
    geometry: mergeGeometries(geometries),
  }));
}
