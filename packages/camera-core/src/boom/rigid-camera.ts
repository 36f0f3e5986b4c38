import type { Camera, Shot } from '../shot.ts';
import type { Vec3 } from '../vec3.ts';
import type { PerspectiveView } from '../view.ts';
import type { Boom } from './boom.ts';
import { Collision } from './collision.ts';
import { Eye } from './eye.ts';
import { EYE_RADIUS } from './probe.ts';

/** In units a second. The view rises no faster than this or than the hero, so the edge of a box does not jolt it. */
const RISE_SPEED = 6;
/** Keeps a sweep from starting in touch with the ground. */
const GROUND_CLEARANCE = EYE_RADIUS + 0.05;

/** The boom bolted to the hero: no lag, no tilt, and no bobbing with a jump. */
export class RigidCamera implements Camera {
  readonly view: PerspectiveView;
  readonly lag = 0;
  private readonly eye: Eye;
  private readonly collision: Collision;
  /** The highest ground passed over in this jump. */
  private clearedY = -Infinity;
  /** The height that the view is heading for: the feet's, less their jump. */
  private goalY = 0;
  /** The height that it has reached. It trails `goalY` only on the way up. */
  private shownY = Infinity;
  private lastHeroY = 0;

  constructor(
    private readonly shot: Shot,
    private readonly boom: Boom,
  ) {
    this.eye = new Eye(shot);
    this.view = this.eye.view;
    this.collision = new Collision(shot, this.view);
  }

  cut(): void {
    this.clearedY = -Infinity;
    this.shownY = Infinity;
    this.collision.forget();
    this.advance();
  }

  carry({ y }: Vec3): void {
    this.clearedY += y;
    this.shownY += y;
    this.lastHeroY += y;
  }

  advance(): void {
    const { eye, boom } = this;
    const { hero, config } = this.shot;
    const { pivot } = this.view;
    this.chooseHeight();
    // A hero who aims must not jump into their own line of sight.
    eye.feetY = this.shownY + (hero.position.y - this.shownY) * boom.aim.share;
    eye.yaw = hero.yaw + boom.orbitYaw;
    eye.pitch = boom.pitch + boom.orbitPitch;
    eye.distance = boom.distance;
    boom.aim.swing(eye, boom);
    eye.placePivot();
    eye.hang(pivot);
    // Sweeps start at the pivot, so it cannot wait inside a high box for the eye to rise.
    pivot.y = Math.max(pivot.y, this.goalY + Math.min(config.chase.pivotHeight, GROUND_CLEARANCE));
    this.collision.measure();
    this.collision.pullIn();
    boom.aim.turnView(eye);
  }

  private chooseHeight(): void {
    const { hero, surroundings, dtSeconds } = this.shot;
    const { x, y, z } = hero.position;
    if (hero.grounded) {
      this.clearedY = -Infinity;
    } else if (surroundings.groundHeight) {
      const groundY = surroundings.groundHeight(x, z);
      if (groundY > this.clearedY) this.clearedY = groundY;
    }
    this.goalY = Math.min(y, Math.max(hero.heldY, this.clearedY));
    const highestY = this.shownY + Math.max(y - this.lastHeroY, RISE_SPEED * dtSeconds);
    // Not `Math.min`: a cut can come with a `dtSeconds` of NaN.
    this.shownY = highestY < this.goalY ? highestY : this.goalY;
    this.lastHeroY = y;
  }
}
