import type { Shot } from '../shot.ts';
import { copyVec3, createVec3, type Vec3 } from '../vec3.ts';
import type { PerspectiveView } from '../view.ts';

/** The eye is swept as a sphere of this radius, in units, and so keeps this far from walls. */
export const EYE_RADIUS = 0.3;

/**
 * A sphere that is swept from point to point near a boom. Its points are in the boom's own space, in units from the
 * pivot: Z runs along the boom toward the eye, X is level and across it, and Y is over it.
 */
export class Probe {
  /** Set these, then call `move`. */
  readonly at = createVec3();
  readonly goal = createVec3();
  /** The boom's length, and the sine and cosine of its angle above the level, as they were at `align`. */
  length = 0;
  sin = 0;
  cos = 1;
  /** `align` swings the boom round the pivot by this much yaw, up to a quarter turn. */
  turn = 0;
  private readonly across = createVec3();
  private readonly over = createVec3();
  private readonly along = createVec3();
  private readonly from = createVec3();
  private readonly to = createVec3();

  constructor(
    private readonly shot: Shot,
    private readonly view: PerspectiveView,
  ) {}

  /** Takes the boom to be the line from the view's pivot to its eye. */
  align(): void {
    const { across, over, along } = this;
    const { eye, pivot, right } = this.view;
    const sinTurn = this.turn === 0 ? 0 : Math.sin(this.turn);
    const cosTurn = Math.sqrt(1 - sinTurn * sinTurn);
    const x = (eye.x - pivot.x) * cosTurn + (eye.z - pivot.z) * sinTurn;
    const y = eye.y - pivot.y;
    const z = (eye.z - pivot.z) * cosTurn - (eye.x - pivot.x) * sinTurn;
    const level = Math.sqrt(x * x + z * z);
    this.length = Math.sqrt(level * level + y * y);
    const sin = (this.sin = this.length > 0 ? y / this.length : 0);
    const cos = (this.cos = this.length > 0 ? level / this.length : 1);
    across.x = level > 0 ? z / level : right.x;
    across.z = level > 0 ? -x / level : right.z;
    along.x = -across.z * cos;
    along.y = sin;
    along.z = across.x * cos;
    over.x = across.z * sin;
    over.y = cos;
    over.z = -across.x * sin;
  }

  /** Puts `at` and `goal` at the pivot. */
  reset(): void {
    const { at, goal } = this;
    at.x = at.y = at.z = goal.x = goal.y = goal.z = 0;
  }

  /** Moves `at` toward `goal` until the sphere hits something, and says whether it got there. */
  move(radius: number): boolean {
    const { at, goal, from, to } = this;
    const { surroundings } = this.shot;
    this.toWorld(at, from);
    this.toWorld(goal, to);
    const share = surroundings.sweep ? surroundings.sweep(from, to, radius) : 1;
    if (share >= 1) {
      copyVec3(goal, at);
    } else if (share > 0) {
      at.x += (goal.x - at.x) * share;
      at.y += (goal.y - at.y) * share;
      at.z += (goal.z - at.z) * share;
    }
    return share >= 1;
  }

  toWorld(point: Vec3, out: Vec3): void {
    const { across, over, along } = this;
    const { pivot } = this.view;
    out.x = pivot.x + across.x * point.x + over.x * point.y + along.x * point.z;
    out.y = pivot.y + over.y * point.y + along.y * point.z;
    out.z = pivot.z + across.z * point.x + over.z * point.y + along.z * point.z;
  }
}
