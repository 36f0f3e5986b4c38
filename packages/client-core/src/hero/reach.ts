import type { Vec3 } from '@tidewake/schema';
import { Mesh, Vector3, type BufferGeometry, type Object3D } from 'three';

/** To the faces, edges and corners of a cube. */
const DIRECTIONS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => new Vector3(x, y, z))))
  .filter((direction) => direction.lengthSq() > 0);

/** Further than this from the line of sight, a point counts for less and less: a blade out to the side hides nothing. */
const SIGHT_RADIUS = 0.6;

const extremes = new WeakMap<BufferGeometry, number[]>();
const point = new Vector3();
const sight = new Vector3();

/** How far everything under `root`, as it is posed and placed now, reaches from `pivot` toward `eye`. */
export function reachToward(root: Object3D, pivot: Vec3, eye: Vec3): number {
  sight.subVectors(eye, pivot).normalize();
  root.updateMatrixWorld(true);
  let reach = 0;
  root.traverse((node) => {
    if (!(node instanceof Mesh && node.visible)) return;
    const mesh = node as Mesh;
    for (const index of extremesOf(mesh.geometry)) {
      mesh.getVertexPosition(index, point).applyMatrix4(mesh.matrixWorld).sub(pivot);
      const along = point.dot(sight);
      const aside = point.addScaledVector(sight, -along).length();
      reach = Math.max(reach, along - Math.max(0, aside - SIGHT_RADIUS));
    }
  });
  return reach;
}

/** The outermost vertices on each bone: few enough to pose every frame, however fine the mesh. */
function extremesOf(geometry: BufferGeometry): number[] {
  if (!extremes.has(geometry)) extremes.set(geometry, findExtremes(geometry));
  return extremes.get(geometry)!;
}

function findExtremes({ attributes: { position, skinIndex } }: BufferGeometry): number[] {
  const byBone = new Map<number, { index: number; distance: number }[]>();
  const vertex = new Vector3();
  for (let index = 0; index < position!.count; index++) {
    const bone = skinIndex?.getX(index) ?? 0;
    const found = byBone.get(bone) ?? DIRECTIONS.map(() => ({ index, distance: -Infinity }));
    byBone.set(bone, found);
    vertex.fromBufferAttribute(position!, index);
    found.forEach((furthest, way) => {
      const distance = vertex.dot(DIRECTIONS[way]!);
      if (distance > furthest.distance) Object.assign(furthest, { index, distance });
    });
  }
  return [...new Set([...byBone.values()].flat().map(({ index }) => index))];
}
