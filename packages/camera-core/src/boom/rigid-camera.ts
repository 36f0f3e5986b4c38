import type { Camera, Shot } from '../shot.ts';
import type { Vec3 } from '../vec3.ts';
import type { PerspectiveView } from '../view.ts';
import type { Boom } from './boom.ts';
import { Collision } from './collision.ts';
import { Eye } from './eye.ts';

/** The boom bolted to the hero: no lag, no tilt, and no bobbing with a jump. */
export class RigidCamera implements Camera {
  readonly view: PerspectiveView;
  readonly lag = 0;
  private readonly eye: Eye;
  private readonly collision: Collision;
  /** The highest ground passed over in this jump. */
  private clearedY = -Infinity;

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
    this.collision.forget();
    this.advance();
  }

  carry({ y }: Vec3): void {
    this.clearedY += y;
  }

  advance(): void {
    const { eye, boom } = this;
    const { hero, surroundings } = this.shot;
    if (hero.grounded) {
      this.clearedY = -Infinity;
    } else if (surroundings.groundHeight) {
      const groundY = surroundings.groundHeight(hero.position.x, hero.position.z);
      if (groundY > this.clearedY) this.clearedY = groundY;
    }
    eye.feetY = Math.min(hero.position.y, Math.max(hero.heldY, this.clearedY));
    // A hero who aims must not jump into their own line of sight.
    eye.feetY += (hero.position.y - eye.feetY) * boom.aim.share;
    eye.yaw = hero.yaw + boom.orbitYaw;
    eye.pitch = boom.pitch + boom.orbitPitch;
    eye.distance = boom.distance;
    boom.aim.swing(eye, boom);
    eye.placePivot();
    eye.hang(this.view.pivot);
    this.collision.measure();
    this.collision.pullIn();
    boom.aim.turnView(eye);
  }
}
