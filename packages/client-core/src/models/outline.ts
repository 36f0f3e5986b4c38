import { BufferAttribute, Vector3, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** A file's geometry and its outline as one, in the form that `withHeroLook` draws. The caller disposes of it. */
export function withOutline(source: BufferGeometry): BufferGeometry {
  const { count } = source.getAttribute('position');
  const corners = Array.from(source.index?.array ?? Array(count).keys());
  const surface = source.clone().setIndex(corners);
  if (!surface.hasAttribute('normal')) surface.computeVertexNormals();
  const insideOut = surface.clone().setIndex(corners.toReversed());
  joinNormals(insideOut);

  const outline = new BufferAttribute(new Float32Array(2 * count).fill(1, count), 1);
  return mergeGeometries([surface, insideOut]).setAttribute('outline', outline);
}

/** Gives vertices at one place one normal, or the outline would split at every hard edge as it swells. */
function joinNormals(geometry: BufferGeometry): void {
  const [positions, normals] = [geometry.getAttribute('position'), geometry.getAttribute('normal')];
  const vector = new Vector3();
  const sumsByPlace = new Map<string, Vector3>();
  const sums = Array.from({ length: positions.count }, (_, index) => {
    const place = vector.fromBufferAttribute(positions, index).toArray().join();
    const sum = sumsByPlace.get(place) ?? new Vector3();
    sumsByPlace.set(place, sum);
    return sum.add(vector.fromBufferAttribute(normals, index));
  });
  sums.forEach((sum, index) => normals.setXYZ(index, sum.normalize().x, sum.y, sum.z));
}
