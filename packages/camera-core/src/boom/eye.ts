import type { Shot } from '../shot.ts';
import { createVec3, type Vec3 } from '../vec3.ts';
import type { PerspectiveView } from '../view.ts';
import { EYE_RADIUS } from './probe.ts';
import type { Rise } from './rise.ts';

/** Short of straight up and down, where a view has no left and right. */
const STEEPEST_PITCH = 1.5;
const LEAST_PIVOT_DEPTH = 1.2;
const FRAMED_SHARE = 0.8;
/** Of a rise of the boom, the share by which the view turns down. */
const TURNED_SHARE = 0.75;
/** Keeps a sweep from starting in touch with the water. */
const WATER_CLEARANCE = EYE_RADIUS + 0.05;

/** The end of a boom: the steps that the chase and rigid cameras both take to arrive at a view. */
export class Eye {
  readonly view: PerspectiveView;
  /** Set these, then call `hang`. */
  yaw = 0;
  pitch = 0;
  distance = 0;
  /** Set this, then call `placePivot`. */
  feetY = 0;
  private pitchToPivot = 0;
  private readonly framedSlope: number = 0;
  private readonly framedAngle: number = 0;

  constructor(private readonly shot: Shot) {
    const { fovY, near, far } = shot.lens;
    this.framedSlope = FRAMED_SHARE * Math.tan(fovY / 2);
    this.framedAngle = Math.atan(this.framedSlope);
    this.view = {
      kind: 'perspective',
      eye: createVec3(),
      forward: createVec3(),
      right: createVec3(),
      up: createVec3(),
      fovY,
      near,
      far,
      pivot: createVec3(),
      heroOpacity: 1,
    };
    this.hang(this.view.pivot);
  }

  placePivot(): void {
    const { hero, config, waterLevel } = this.shot;
    const { pivot } = this.view;
    pivot.x = hero.position.x;
    pivot.y = Math.max(this.feetY + config.chase.pivotHeight, waterLevel + WATER_CLEARANCE);
    pivot.z = hero.position.z;
  }

  /** Puts the eye at the far end of a boom hinged at `hinge`, looking along it. */
  hang(hinge: Vec3): void {
    const { eye, forward } = this.view;
    this.look();
    eye.x = hinge.x - forward.x * this.distance;
    eye.y = hinge.y - forward.y * this.distance;
    eye.z = hinge.z - forward.z * this.distance;
  }

  /** Moves the eye, without turning it, just enough to have the pivot ahead and well inside the screen. */
  framePivot(): void {
    const { eye, pivot, forward, right, up } = this.view;
    const { width, height } = this.shot.viewport;
    const x = pivot.x - eye.x;
    const y = pivot.y - eye.y;
    const z = pivot.z - eye.z;
    const depth = x * forward.x + y * forward.y + z * forward.z;
    const across = x * right.x + z * right.z;
    const above = x * up.x + y * up.y + z * up.z;

    const back = Math.max(0, LEAST_PIVOT_DEPTH - depth);
    const halfHeight = (depth + back) * this.framedSlope;
    const halfWidth = (halfHeight * width) / height;
    const slide = across - Math.min(halfWidth, Math.max(-halfWidth, across));
    const lift = above - Math.min(halfHeight, Math.max(-halfHeight, above));
    eye.x += right.x * slide + up.x * lift - forward.x * back;
    eye.y += up.y * lift - forward.y * back;
    eye.z += right.z * slide + up.z * lift - forward.z * back;
  }

  /**
   * Lets `rise` swing the eye up, and turns the view down after it. The view turns less than the boom does, which
   * leaves the hero low on the screen and shows more of what lies ahead.
   */
  raiseBy(rise: Rise): void {
    const pitch = Math.min(STEEPEST_PITCH, Math.max(-STEEPEST_PITCH, this.pitch));
    this.measurePitchToPivot();
    const before = this.pitchToPivot;
    rise.raiseEye();
    this.measurePitchToPivot();
    const after = this.pitchToPivot;
    const most = this.framedAngle;
    this.pitch = Math.min(after + most, Math.max(after - most, pitch + (after - before) * TURNED_SHARE));
    this.look();
    this.framePivot();
  }

  private measurePitchToPivot(): void {
    const { eye, pivot, right } = this.view;
    const ahead = (pivot.x - eye.x) * right.z - (pivot.z - eye.z) * right.x;
    this.pitchToPivot = Math.atan2(eye.y - pivot.y, ahead);
  }

  /** Points the view by `yaw` and `pitch`, and leaves the eye where it is. */
  look(): void {
    const { forward, right, up } = this.view;
    const pitch = Math.min(STEEPEST_PITCH, Math.max(-STEEPEST_PITCH, this.pitch));
    const sinYaw = Math.sin(this.yaw);
    const cosYaw = Math.cos(this.yaw);
    const sinPitch = Math.sin(pitch);
    const cosPitch = Math.sqrt(1 - sinPitch * sinPitch);
    forward.x = cosYaw * cosPitch;
    forward.y = -sinPitch;
    forward.z = -sinYaw * cosPitch;
    right.x = sinYaw;
    right.z = cosYaw;
    up.x = cosYaw * sinPitch;
    up.y = cosPitch;
    up.z = -sinYaw * sinPitch;
  }
}
