import { isOnlySolid } from '@tidewake/schema';
import {
  BufferAttribute,
  BufferGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  type Material,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { ModelMesh } from './prepare.ts';

export interface LevelPiece {
  geometry: BufferGeometry;
  material: Material;
}

const DRAWN_ATTRIBUTES = ['position', 'normal', 'color', 'uv', 'uv1'];

/** All that is seen of a level, as one piece for each material. */
export function mergeLevel(scene: Object3D): LevelPiece[] {
  const groups = new Map<string, { material: Material; geometries: BufferGeometry[] }>();

  function add({ geometry, material }: ModelMesh, matrix: Matrix4): void {
    const placed = place(geometry, matrix);
    const layout = Object.entries(placed.attributes).map(([name, { itemSize }]) => name + itemSize);
    const key = [material.uuid, ...layout].join();
    if (!groups.has(key)) groups.set(key, { material, geometries: [] });
    groups.get(key)!.geometries.push(placed);
  }

  function visit(node: Object3D): void {
    // The loader takes the dots out of a name, and keeps the file's own here.
    if (isOnlySolid(String(node.userData.name ?? ''))) return;
    if (node instanceof InstancedMesh) {
      const matrix = new Matrix4();
      for (let index = 0; index < node.count; index++) {
        node.getMatrixAt(index, matrix);
        add(node as ModelMesh, matrix.premultiply(node.matrixWorld));
      }
    } else if (node instanceof Mesh) add(node as ModelMesh, node.matrixWorld);
    node.children.forEach(visit);
  }

  scene.updateMatrixWorld(true);
  visit(scene);
  return [...groups.values()].map(({ material, geometries }) => ({
    material,
    geometry: mergeGeometries(geometries),
  }));
}

/** A copy in the scene's space. Compressed files hold small integers, which could not take the new values. */
function place(source: BufferGeometry, matrix: Matrix4): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const name of DRAWN_ATTRIBUTES.filter((each) => source.hasAttribute(each))) {
    const attribute = source.getAttribute(name);
    const { count, itemSize } = attribute;
    const floats = new Float32Array(count * itemSize).map((_, at) =>
      attribute.getComponent(Math.floor(at / itemSize), at % itemSize),
    );
    geometry.setAttribute(name, new BufferAttribute(floats, itemSize));
  }
  const count = source.index?.count ?? source.getAttribute('position').count;
  const indices = new Uint32Array(count - (count % 3)).map((_, at) => source.index?.getX(at) ?? at);
  // A mirror turns each triangle over, and reading its corners backward turns it back.
  if (matrix.determinant() < 0) indices.reverse();
  return geometry.setIndex(new BufferAttribute(indices, 1)).applyMatrix4(matrix);
}
