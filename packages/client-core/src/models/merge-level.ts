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
import type { ModelMesh } from './meshes.ts';

export interface LevelPiece {
  geometry: BufferGeometry;
  material: Material;
  /** The index of the mover in whose frame it is. With none, it is in the file's own space. */
  mover: number | undefined;
}

/** A node of the file that is a mover, and the matrix from its own space to that mover's frame. */
export interface MovingNode {
  mover: number;
  node: number;
  matrix: readonly number[];
}

type Instances = InstancedMesh<BufferGeometry, Material>;

const hasPoints = ({ geometry }: Mesh) => geometry.hasAttribute('position');

/** All that is seen of a level, as one piece for each material of what stands still, and of each mover. */
export function mergeLevel(scene: Object3D, moving: readonly MovingNode[] = []): LevelPiece[] {
  const byNode = new Map<unknown, MovingNode>(moving.map((each) => [each.node, each]));
  const groups = new Map<string, Omit<LevelPiece, 'geometry'> & { geometries: BufferGeometry[] }>();

  function add(placed: BufferGeometry, material: Material, mover: number | undefined): void {
    const layout = Object.entries(placed.attributes).map(([name, { itemSize }]) => name + itemSize);
    const key = [mover, material.uuid, ...layout].join();
    if (!groups.has(key)) groups.set(key, { material, mover, geometries: [] });
    groups.get(key)!.geometries.push(placed);
  }

  function addInstances(mesh: Instances, toFrame: Matrix4, mover: number | undefined): void {
    const [matrix, colour] = [new Matrix4(), new Color()];
    const material = mesh.instanceColor
      ? Object.assign(mesh.material.clone(), { vertexColors: true })
      : mesh.material;
    for (let index = 0; index < mesh.count; index++) {
      mesh.getMatrixAt(index, matrix);
      const placed = placeMesh(mesh, matrix.premultiply(toFrame));
      if (mesh.instanceColor) tint(placed, colour.fromBufferAttribute(mesh.instanceColor, index));
      add(placed, material, mover);
    }
  }

  function visit(node: Object3D, parentToFrame: Matrix4, parentMover: number | undefined): void {
    // The loader takes the dots out of a name, and keeps the file's own here.
    if (isOnlySolid(String(node.userData.name ?? ''))) return;
    const own = byNode.get(node.userData.nodeIndex);
    const mover = own?.mover ?? parentMover;
    const toFrame = own ? new Matrix4().fromArray(own.matrix) : parentToFrame.clone().multiply(node.matrix);
    if (node instanceof InstancedMesh) addInstances(node as Instances, toFrame, mover);
    else if (node instanceof Mesh && hasPoints(node))
      add(placeMesh(node, toFrame), (node as ModelMesh).material, mover);
    for (const child of node.children) visit(child, toFrame, mover);
  }

  scene.updateMatrixWorld(true);
  visit(scene, new Matrix4(), undefined);
  return [...groups.values()].map(({ geometries, ...piece }) => ({
    ...piece,
    geometry: mergeGeometries(geometries),
  }));
}
