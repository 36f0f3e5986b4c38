import type { Vec3 } from '@tidewake/schema';
import { Box3 } from 'three';
import { NONE_FOUND, type Found, type Solids } from '../collision/solids.ts';
import type { Hit } from '../collision/triangle-bvh.ts';
import { Triangle } from '../collision/triangle.ts';
import { createPose, isBoxNear, moveBox, toLocal, toWorld } from './pose.ts';
import { scratchPoint } from '../scratch-point.ts';

/** A search looks this much farther than it must, so that the rest of a hero's step can use its result. */
const SPARE_UNITS = 0.3;

const point = scratchPoint();
const ahead = scratchPoint();
const wanted = new Box3();

/** One mover's triangles at one pose. Queries go to the mover's own frame, and only what they find comes back. */
export class PosedSolids {
  readonly pose = createPose();
  /** In the map. */
  readonly bounds = new Box3();
  readonly #solids: Solids;
  readonly #mover: number;
  readonly #searched = new Box3();
  readonly #found = { triangles: [] as Triangle[], count: 0 };

  constructor(solids: Solids, mover: number) {
    this.#solids = solids;
    this.#mover = mover;
  }

  /** Call it after changing `pose`. */
  update(): void {
    if (this.#solids.count > 0) moveBox(toWorld, this.pose, this.#solids.bounds, this.bounds);
    this.#searched.makeEmpty();
  }

  near(x: number, z: number, reach: number, low: number, high: number): Found {
    const { bounds } = this;
    if (!isBoxNear(bounds, x, z, reach, low, high)) return NONE_FOUND;
    wanted.min.set(x - reach, Math.max(low, bounds.min.y), z - reach);
    wanted.max.set(x + reach, Math.min(high, bounds.max.y), z + reach);
    if (!this.#searched.containsBox(wanted))
      this.#search(this.#searched.copy(wanted).expandByScalar(SPARE_UNITS));
    return this.#found;
  }

  raycast(from: Vec3, direction: Vec3, far = Infinity): Hit | undefined {
    ahead.x = this.pose.x + direction.x;
    ahead.y = this.pose.y + direction.y;
    ahead.z = this.pose.z + direction.z;
    return this.#solids.raycast(toLocal(this.pose, from, point), toLocal(this.pose, ahead, ahead), far);
  }

  #search(box: Box3): void {
    const { min, max } = moveBox(toLocal, this.pose, box, wanted);
    const reach = Math.max(max.x - min.x, max.z - min.z) / 2;
    const { triangles, count } = this.#solids.near(
      (min.x + max.x) / 2,
      (min.z + max.z) / 2,
      reach,
      min.y,
      max.y,
    );
    const found = this.#found;
    found.count = 0;
    for (let index = 0; index < count; index++) {
      const local = triangles[index]!;
      if (!local.touches(wanted)) continue;
      const posed = (found.triangles[found.count++] ??= new Triangle(this.#mover));
      for (let at = 0; at < 9; at += 3) {
        point.x = local.points[at]!;
        point.y = local.points[at + 1]!;
        point.z = local.points[at + 2]!;
        toWorld(this.pose, point, point);
        posed.points[at] = point.x;
        posed.points[at + 1] = point.y;
        posed.points[at + 2] = point.z;
      }
      posed.measure();
    }
  }
}
