import type { Camera, Shot } from '../shot.ts';
import { createVec3, distanceBetween, type Vec3 } from '../vec3.ts';
import type { PerspectiveView } from '../view.ts';
import type { Boom } from './boom.ts';
import { Collision } from './collision.ts';
import { Damped, Damping, RIGID_STIFFNESS } from './damping.ts';
import { Eye } from './eye.ts';
import { Rise } from './rise.ts';
import { SlopeTilt } from './slope-tilt.ts';

/** Of the drop from the hinge to the screen's lower edge: how far down the feet may be in a fall. */
const FEET_SHARE = 0.95;
/** A boom that is too short to show the feet still softens a landing by this much. */
const LEAST_FALL_LAG = 0.2;

/** Behind the shoulder, with weight: the boom's hinge and its angles each trail the hero. */
export class ChaseCamera implements Camera {
  readonly view: PerspectiveView;
  private readonly eye: Eye;
  private readonly collision: Collision;
  private readonly rise: Rise;
  private readonly translation = new Damping();
  private readonly rotation = new Damping();
  private readonly x = new Damped();
  private readonly y = new Damped();
  private readonly z = new Damped();
  private readonly yaw = new Damped();
  private readonly pitch = new Damped();
  private readonly tilt = new SlopeTilt();
  private readonly hinge = createVec3();
  /** Of the screen's lower edge, from the line of sight. */
  private readonly edgeSlope: number;

  constructor(
    private readonly shot: Shot,
    private readonly boom: Boom,
  ) {
    this.edgeSlope = Math.tan(shot.lens.fovY / 2);
    this.eye = new Eye(shot);
    this.view = this.eye.view;
    this.collision = new Collision(shot, this.view);
    this.rise = new Rise(shot, this.view, this.collision);
  }

  get lag(): number {
    return distanceBetween(this.hinge, this.view.pivot);
  }

  cut(): void {
    this.chooseTargets();
    for (const part of [this.x, this.y, this.z, this.yaw, this.pitch, this.tilt]) part.cut();
    this.collision.forget();
    this.placeEye();
    this.rise.cut();
    this.avoidObstacles();
  }

  carry({ x, y, z }: Vec3): void {
    this.x.shift(x);
    this.y.shift(y);
    this.z.shift(z);
  }

  advance(): void {
    const { shot, translation, rotation } = this;
    translation.closing = shot.config.chase.translationStiffness / RIGID_STIFFNESS;
    translation.prepare(shot);
    rotation.closing = shot.config.chase.rotationStiffness / RIGID_STIFFNESS;
    rotation.prepare(shot);

    this.chooseTargets();
    this.x.advance(translation);
    this.y.advance(translation);
    this.z.advance(translation);
    this.yaw.advanceAngle(rotation);
    this.pitch.advance(rotation);
    this.tilt.advance(shot, this.view.right);
    if (!shot.hero.grounded) this.keepFeetInView();
    this.placeEye();
    this.rise.turnToCome = this.yaw.target - this.yaw.value;
    this.rise.advance();
    this.avoidObstacles();
  }

  private chooseTargets(): void {
    const { boom, eye } = this;
    const { hero } = this.shot;
    const { pivot } = this.view;
    eye.feetY = hero.position.y;
    eye.placePivot();
    this.x.target = pivot.x;
    this.y.target = pivot.y;
    this.z.target = pivot.z;
    this.yaw.target = hero.yaw + boom.orbitYaw - boom.filter.heldX;
    this.pitch.target = boom.pitch + boom.orbitPitch - boom.filter.heldY;
  }

  /** A long fall would leave the hinge so far above the hero that their landing is under the screen's edge. */
  private keepFeetInView(): void {
    const { config } = this.shot;
    const slope = this.edgeSlope;
    const pitch = this.pitch.value - this.tilt.radians;
    const steepness = Math.cos(pitch) - slope * Math.sin(pitch);
    if (steepness <= 0) return;
    const mostLag = (FEET_SHARE * slope * this.boom.distance) / steepness - config.chase.pivotHeight;
    this.y.value = Math.min(this.y.value, this.y.target + Math.max(LEAST_FALL_LAG, mostLag));
  }

  private placeEye(): void {
    const { eye, hinge, boom, x, y, z, yaw } = this;
    // A view that trailed the aim would make a crosshair swim.
    const { share } = boom.aim;
    hinge.x = x.value + (x.target - x.value) * share;
    hinge.y = y.value + (y.target - y.value) * share;
    hinge.z = z.value + (z.target - z.value) * share;
    eye.yaw = yaw.value + (yaw.target - yaw.value) * share;
    eye.pitch = this.pitch.value - this.tilt.radians;
    eye.distance = boom.distance;
    boom.aim.swing(eye, boom);
    eye.hang(hinge);
    eye.framePivot();
  }

  private avoidObstacles(): void {
    const { collision, rise, eye } = this;
    const { aim } = this.boom;
    // A risen boom looks down at the hero, and would take the aim off the screen.
    rise.share = 1 - aim.share;
    if (rise.radians * rise.share !== 0) eye.raiseBy(rise);
    collision.measure();
    collision.pullIn();
    aim.turnView(eye);
  }
}
