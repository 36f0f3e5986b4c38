import type { Vec3 } from '@tidewake/schema';
import { Box3 } from 'three';
import { clearanceAmong, type Found, type Solids } from '../collision/solids.ts';
import type { Hit } from '../collision/triangle-bvh.ts';
import type { Triangle } from '../collision/triangle.ts';
import type { MoverGrid } from './mover-grid.ts';
import type { Mover } from './mover.ts';
import { isBoxNear } from './pose.ts';
import type { MapTime } from './switches.ts';

/** Longer than any map is wide. */
const LONGEST_RAY = 1e6;

const rayBox = new Box3();

export type MoverFilter = (mover: Mover) => boolean;

/** A map's still triangles, together with its movers' at a time. `geometry`, `bounds`, `count` and `read` are of the still ones. */
export class MovingSolids implements Solids {
  readonly geometry;
  readonly bounds;
  readonly count;
  readonly #still: Solids;
  readonly #grid: MoverGrid;
  readonly #time: MapTime;
  readonly #found = { triangles: [] as Triangle[], count: 0 };

  constructor(
    still: Solids,
    grid: MoverGrid,
    time: MapTime,
    /** Which movers are solid. With none, all are. */
    public counts: MoverFilter | undefined,
  ) {
    this.geometry = still.geometry;
    this.bounds = still.bounds;
    this.count = still.count;
    this.#still = still;
    this.#grid = grid;
    this.#time = time;
  }

  read(index: number, out: Triangle): Triangle {
    return this.#still.read(index, out);
  }

  /** The still triangles come first, and then each mover's in turn. */
  near(x: number, z: number, reach: number, low: number, high: number): Found {
    let found = this.#still.near(x, z, reach, low, high);
    for (const mover of this.#grid.near(x, z, reach)) {
      if (!isBoxNear(mover.range, x, z, reach, low, high) || this.counts?.(mover) === false) continue;
      found = this.#join(found, mover.posedAt(this.#time).near(x, z, reach, low, high));
    }
    return found;
  }

  clearance(x: number, y: number, z: number, limit: number): number {
    return clearanceAmong(this.near(x, z, limit, y - limit, y + limit), x, y, z, limit);
  }

  raycast(from: Vec3, direction: Vec3, far = Infinity): Hit | undefined {
    let hit = this.#still.raycast(from, direction, far);
    const length = Math.min(hit?.distance ?? far, LONGEST_RAY);
    rayBox.max.copy(direction).multiplyScalar(length).add(from);
    rayBox.min.copy(from).min(rayBox.max);
    rayBox.max.max(from);
    for (const mover of this.#grid.near(from.x, from.z, length)) {
      if (!mover.range.intersectsBox(rayBox) || this.counts?.(mover) === false) continue;
      const posed = mover.posedAt(this.#time);
      if (posed.bounds.intersectsBox(rayBox))
        hit = posed.raycast(from, direction, hit?.distance ?? far) ?? hit;
    }
    return hit;
  }

  #join(first: Found, second: Found): Found {
    if (second.count === 0) return first;
    if (first.count === 0) return second;
    const joined = this.#found;
    const { count } = first;
    if (first !== joined) for (let at = 0; at < count; at++) joined.triangles[at] = first.triangles[at]!;
    for (let at = 0; at < second.count; at++) joined.triangles[count + at] = second.triangles[at]!;
    joined.count = count + second.count;
    return joined;
  }
}
