import type { Vec3 } from '@tidewake/schema';
import { Ray, Triangle as Face, Vector3, type Box3 } from 'three';
import { GeometryBVH } from 'three-mesh-bvh';

export interface Hit {
  distance: number;
  isFromBehind: boolean;
}

const ray = new Ray();
const face = new Face();
const point = new Vector3();

/**
 * A bounding volume hierarchy over the triangles of an indexed geometry. The library's `MeshBVH` does the same, but its
 * many other queries would add 8 kB to the page.
 */
export class TriangleBVH extends GeometryBVH {
  /** The nearest hit of the ray that is being cast. `triangle` is -1 until there is one. */
  readonly #nearest = { triangle: -1, distance: Infinity };

  /** For the library: how many indices make a triangle. */
  get primitiveStride(): number {
    return 3;
  }

  /** For the library: a triangle's lowest x, y and z, and then its highest. */
  writePrimitiveBounds(triangle: number, out: Float32Array, at: number): void {
    const { a, b, c } = this.read(triangle);
    out[at] = Math.min(a.x, b.x, c.x);
    out[at + 1] = Math.min(a.y, b.y, c.y);
    out[at + 2] = Math.min(a.z, b.z, c.z);
    out[at + 3] = Math.max(a.x, b.x, c.x);
    out[at + 4] = Math.max(a.y, b.y, c.y);
    out[at + 5] = Math.max(a.z, b.z, c.z);
  }

  /** The first triangle along a ray, whose `direction` is 1 long. */
  raycast(from: Vec3, direction: Vec3, far: number): Hit | undefined {
    ray.origin.copy(from);
    ray.direction.copy(direction);
    const nearest = this.#nearest;
    nearest.triangle = -1;
    nearest.distance = far;
    this.shapecast(this.#alongRay);
    if (nearest.triangle < 0) return undefined;
    const normal = this.read(nearest.triangle).getNormal(point);
    return { distance: nearest.distance, isFromBehind: normal.dot(ray.direction) > 0 };
  }

  /** Opens the nearer box first, and none that begins beyond the nearest hit. */
  readonly #alongRay = {
    boundsTraverseOrder: distanceToBox,
    intersectsBounds: (_box: Box3, _isLeaf: boolean, distance = Infinity) =>
      distance < Infinity && distance <= this.#nearest.distance,
    intersectsRange: (offset: number, count: number) => {
      const nearest = this.#nearest;
      for (let triangle = offset; triangle < offset + count; triangle++) {
        const { a, b, c } = this.read(triangle);
        if (!ray.intersectTriangle(a, b, c, false, point)) continue;
        const distance = ray.origin.distanceTo(point);
        if (nearest.triangle < 0 ? distance <= nearest.distance : distance < nearest.distance) {
          nearest.triangle = triangle;
          nearest.distance = distance;
        }
      }
      return false;
    },
  };

  /** Not a `#` method, since the base class builds the tree before those exist. */
  private read(triangle: number): Face {
    const positions = this.geometry.attributes['position']!.array;
    const indices = this.geometry.index!.array;
    face.a.fromArray(positions, 3 * indices[3 * triangle]!);
    face.b.fromArray(positions, 3 * indices[3 * triangle + 1]!);
    face.c.fromArray(positions, 3 * indices[3 * triangle + 2]!);
    return face;
  }
}

/** How far along `ray` it enters a box: 0 from inside, and Infinity if it misses. */
function distanceToBox(box: Box3): number {
  if (box.containsPoint(ray.origin)) return 0;
  return ray.intersectBox(box, point)?.distanceTo(ray.origin) ?? Infinity;
}
