import type { Shot } from '../shot.ts';
import { createVec3, type Vec3 } from '../vec3.ts';
import type { PerspectiveView } from '../view.ts';

export const EYE_RADIUS = 0.3;

/** Short of straight up and down, where a view has no left and right. */
const STEEPEST_PITCH = 1.5;
const LEAST_PIVOT_DEPTH = 1.2;
const FRAMED_SHARE = 0.8;
/** Half a second is a little over three of these, by when 96% of the way is done. */
const EASE_OUT_SECONDS = 0.15;
/** Both are from the eye to the hero's surface. */
const INVISIBLE_DISTANCE = 0.2;
const SOLID_DISTANCE = 0.45;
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
  private reach = 1;
  private readonly framedSlope: number = 0;

  constructor(private readonly shot: Shot) {
    const { fovY, near, far } = shot.lens;
    this.framedSlope = FRAMED_SHARE * Math.tan(fovY / 2);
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
    const { eye, forward, right, up } = this.view;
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

  forgetObstacles(): void {
    this.reach = 1;
  }

  /** Pulls the eye in along the line to the pivot, which keeps the pivot's place on screen, and fades the hero. */
  avoidObstacles(): void {
    const { view } = this;
    const { eye, pivot } = view;
    const { surroundings, dtSeconds } = this.shot;
    const swept = surroundings.sweep ? surroundings.sweep(pivot, eye, EYE_RADIUS) : 1;
    const clear = Number.isNaN(swept) ? this.reach : Math.min(1, Math.max(0, swept));
    const slack = clear - this.reach;
    this.reach = slack > 1e-9 ? clear - slack * Math.exp(-dtSeconds / EASE_OUT_SECONDS) : clear;

    eye.x = pivot.x + (eye.x - pivot.x) * this.reach;
    eye.y = pivot.y + (eye.y - pivot.y) * this.reach;
    eye.z = pivot.z + (eye.z - pivot.z) * this.reach;
    fadeHero(view, this.shot);
  }
}

export function fadeHero(view: PerspectiveView, { heroRadius }: Shot): void {
  const x = view.eye.x - view.pivot.x;
  const y = view.eye.y - view.pivot.y;
  const z = view.eye.z - view.pivot.z;
  const distance = Math.sqrt(x * x + y * y + z * z) - heroRadius;
  const opacity = (distance - INVISIBLE_DISTANCE) / (SOLID_DISTANCE - INVISIBLE_DISTANCE);
  view.heroOpacity = Math.min(1, Math.max(0, opacity));
}
