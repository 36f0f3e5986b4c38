import type { Vec3 } from '@tidewake/schema';
import type { BakedMap } from '@tidewake/schema/internal';
import { Box3, BufferAttribute, BufferGeometry, Triangle as Face, Vector3 } from 'three';
import { unpackTriangles } from './pack-triangles.ts';
import { TriangleBVH, type Hit } from './triangle-bvh.ts';
import { Triangle } from './triangle.ts';

/** A search looks this much farther than it must, so that the rest of a hero's step can use its result. */
const SPARE_UNITS = 0.4;
const MASK_SIDE = 64;

/** The first `count` of `triangles`. The next search reuses it. */
export interface Found {
  readonly triangles: readonly Triangle[];
  readonly count: number;
}

export const NONE_FOUND: Found = { triangles: [], count: 0 };

/** What may be asked of solid triangles, with or without movers among them. */
export type Solids = Pick<StillSolids, keyof StillSolids>;

/** Triangles that keep their places, in a bounding volume hierarchy. Each is solid from both sides. */
export class StillSolids {
  readonly geometry = new BufferGeometry();
  readonly bounds = new Box3();
  readonly count: number;
  readonly #positions: Float32Array;
  readonly #indices: Uint32Array;
  readonly #bvh: TriangleBVH | undefined;
  /** Which squares of `bounds` have any triangle. Open ground then costs no search. */
  readonly #mask = new Uint8Array(MASK_SIDE * MASK_SIDE);
  readonly #searched = new Box3();
  readonly #found = { triangles: [] as Triangle[], count: 0 };

  constructor(packed: BakedMap['solids']) {
    ({ positions: this.#positions, indices: this.#indices } = unpackTriangles(packed));
    this.count = this.#indices.length / 3;
    this.geometry.setAttribute('position', new BufferAttribute(this.#positions, 3));
    this.geometry.setIndex(new BufferAttribute(this.#indices, 1));
    if (this.count === 0) return;

    // It sorts the indices in place, by comparisons alone, so both sides get the triangles in one order.
    this.#bvh = new TriangleBVH(this.geometry, { targetLeafSize: 4, verbose: false });
    this.bounds.setFromArray(this.#positions);
    const triangle = new Triangle();
    for (let index = 0; index < this.count; index++) {
      const { minX, maxX, minZ, maxZ } = this.read(index, triangle);
      for (let row = this.#row(minZ); row <= this.#row(maxZ); row++) {
        this.#mask.fill(1, row * MASK_SIDE + this.#column(minX), row * MASK_SIDE + this.#column(maxX) + 1);
      }
    }
  }

  read(index: number, out: Triangle): Triangle {
    return out.read(this.#positions, this.#indices, index);
  }

  /** Every triangle within `reach` of an upright line from `low` to `high`, and some that are farther. */
  near(x: number, z: number, reach: number, low: number, high: number): Found {
    if (!this.#mayTouch(x, z, reach) || low > this.bounds.max.y || high < this.bounds.min.y)
      return NONE_FOUND;
    const { min, max } = this.#searched;
    const isKnown =
      min.x <= x - reach &&
      max.x >= x + reach &&
      min.z <= z - reach &&
      max.z >= z + reach &&
      min.y <= low &&
      max.y >= high;
    if (!isKnown) {
      min.set(x - reach, low, z - reach).subScalar(SPARE_UNITS);
      max.set(x + reach, high, z + reach).addScalar(SPARE_UNITS);
      this.#found.count = 0;
      this.#bvh!.shapecast(this.#search);
    }
    return this.#found;
  }

  /** The distance from a point to the nearest triangle, or `limit` if that is less. */
  clearance(x: number, y: number, z: number, limit: number): number {
    return clearanceAmong(this.near(x, z, limit, y - limit, y + limit), x, y, z, limit);
  }

  /** The first triangle along a ray, whose `direction` is 1 long. */
  raycast(from: Vec3, direction: Vec3, far = Infinity): Hit | undefined {
    return this.#bvh?.raycast(from, direction, far);
  }

  readonly #search = {
    intersectsBounds: (box: Box3) => box.intersectsBox(this.#searched),
    intersectsRange: (offset: number, count: number) => {
      const found = this.#found;
      for (let index = offset; index < offset + count; index++) {
        this.read(index, (found.triangles[found.count++] ??= new Triangle()));
      }
      return false;
    },
  };

  #mayTouch(x: number, z: number, reach: number): boolean {
    const { min, max } = this.bounds;
    if (x + reach < min.x || x - reach > max.x || z + reach < min.z || z - reach > max.z) return false;
    const [first, last] = [this.#column(x - reach), this.#column(x + reach)];
    for (let row = this.#row(z - reach); row <= this.#row(z + reach); row++) {
      for (let column = first; column <= last; column++)
        if (this.#mask[row * MASK_SIDE + column]) return true;
    }
    return false;
  }

  #column(x: number): number {
    return toSquare(x, this.bounds.min.x, this.bounds.max.x);
  }

  #row(z: number): number {
    return toSquare(z, this.bounds.min.z, this.bounds.max.z);
  }
}

const point = new Vector3();
const closest = new Vector3();
const face = new Face();

/** The distance from a point to the nearest of these triangles, or `limit` if that is less. */
export function clearanceAmong(
  { triangles, count }: Found,
  x: number,
  y: number,
  z: number,
  limit: number,
): number {
  point.set(x, y, z);
  let least = limit;
  for (let index = 0; index < count; index++) {
    const triangle = triangles[index]!;
    if (triangle.minY > y + least || triangle.maxY < y - least || !triangle.isNear(x, z, least)) continue;
    face.a.fromArray(triangle.points, 0);
    face.b.fromArray(triangle.points, 3);
    face.c.fromArray(triangle.points, 6);
    const distance = face.closestPointToPoint(point, closest).distanceTo(point);
    if (distance < least) least = distance;
  }
  return least;
}

function toSquare(position: number, min: number, max: number): number {
  return Math.min(MASK_SIDE - 1, Math.max(0, Math.floor((MASK_SIDE * (position - min)) / (max - min + 1))));
}
