import { copyVec3, createVec3, type Vec3 } from './vec3.ts';

/** The one thing the cameras look at. Y is up, and it looks along +X at yaw 0 and along -Z at π/2. */
export interface CameraSubject {
  /** The feet. */
  position: Vec3;
  /** In units a second. On a moving platform, it is relative to that. */
  velocity: Vec3;
  /** The way that it faces, in radians. */
  yaw: number;
  /** On the ground plane, of length 0 to 1. */
  aim: { x: number; z: number };
  /** False in a jump or a fall. The cameras do not rise with a jump. */
  grounded: boolean;
}

/** Numbers past this would overflow on the way through the cameras, so they count as infinite. */
const LARGEST_NUMBER = 1e15;

export function isUsable({ position, velocity, aim, yaw }: CameraSubject): boolean {
  const place = Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z);
  const motion = Math.abs(velocity.x) + Math.abs(velocity.y) + Math.abs(velocity.z);
  return place + motion + Math.abs(aim.x) + Math.abs(aim.z) + Math.abs(yaw) < LARGEST_NUMBER;
}

/** The rig's own copy of the last usable subject. */
export class TrackedHero {
  readonly position = createVec3();
  readonly velocity = createVec3();
  readonly aim = createVec3();
  yaw = 0;
  grounded = true;
  /** The height of the feet, less as much as `jumpHeight` of their rise from the last ground. */
  heldY = 0;
  jumpHeight = Infinity;
  /** How far a platform has taken them along the ground in this frame. */
  carriedUnits = 0;
  private lastGroundY = 0;

  carry({ x, y, z }: Vec3): void {
    this.carriedUnits += Math.sqrt(x * x + z * z);
    this.lastGroundY += y;
  }

  place(subject: CameraSubject): void {
    this.lastGroundY = subject.position.y;
    this.follow(subject);
  }

  follow({ position, velocity, aim, yaw, grounded }: CameraSubject): void {
    copyVec3(position, this.position);
    copyVec3(velocity, this.velocity);
    const aimLength = Math.max(1, Math.sqrt(aim.x * aim.x + aim.z * aim.z));
    this.aim.x = aim.x / aimLength;
    this.aim.z = aim.z / aimLength;
    this.yaw = yaw;
    this.grounded = grounded;
    this.lastGroundY = grounded ? position.y : Math.max(this.lastGroundY, position.y - this.jumpHeight);
    this.heldY = Math.min(position.y, this.lastGroundY);
  }
}
