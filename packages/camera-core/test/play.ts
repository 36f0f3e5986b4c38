import { expect } from 'vitest';
import {
  CameraRig,
  parseCameraConfig,
  type CameraSubject,
  type RigOptions,
  type Vec3,
} from '../src/index.ts';
import type { CameraFile } from '../src/config/schema.ts';

export const FRAME = 1 / 60;
export const FULL_HD = { width: 1920, height: 1080 };
export const PORTRAIT = { width: 1080, height: 1920 };
export const SEEDED = { seed: 20_260_101, numRuns: 60 };

export const vec = (x = 0, y = 0, z = 0): Vec3 => ({ x, y, z });
export const distance = (a: Vec3, b: Vec3) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

export function hero(changes: Partial<CameraSubject> = {}): CameraSubject {
  return { position: vec(), velocity: vec(), yaw: 0, aim: { x: 0, z: 0 }, grounded: true, ...changes };
}

export function rigWith(file: CameraFile = {}, options: Partial<RigOptions> = {}): CameraRig {
  return new CameraRig({ config: parseCameraConfig(file).config, viewport: FULL_HD, ...options });
}

/** A level boom of 5 u, for which the arithmetic is easy. */
export function levelBoom(
  mode: 'chase' | 'rigid',
  chase: CameraFile['chase'] = {},
  options: Partial<RigOptions> = {},
) {
  return rigWith({ mode, chase: { distance: 5, pitch: 0, ...chase } }, options);
}

export function ortho({ view }: CameraRig) {
  if (view.kind !== 'orthographic') throw new Error('Expected the follow view');
  return view;
}

export function perspective({ view }: CameraRig) {
  if (view.kind !== 'perspective') throw new Error('Expected a view from behind');
  return view;
}

export const placeOf = ({ view }: CameraRig): Vec3 => ({
  ...(view.kind === 'orthographic' ? view.focus : view.eye),
});
export const yawOf = (rig: CameraRig) => Math.atan2(-perspective(rig).forward.z, perspective(rig).forward.x);
export const pitchOf = (rig: CameraRig) => -Math.asin(perspective(rig).forward.y);
export const boomLength = (rig: CameraRig) => distance(perspective(rig).eye, perspective(rig).pivot);

/** Moves `subject` at `velocity` for that long, updating the rig each frame. */
export function move(
  rig: CameraRig,
  subject: CameraSubject,
  velocity: Vec3,
  seconds: number,
  each?: () => void,
) {
  subject.velocity = velocity;
  const frames = Math.ceil(seconds / FRAME - 1e-9);
  for (let frame = 0; frame < frames; frame++) {
    const dt = seconds / frames;
    const { x, y, z } = subject.position;
    subject.position = vec(x + velocity.x * dt, y + velocity.y * dt, z + velocity.z * dt);
    rig.update(subject, dt);
    each?.();
  }
}

export const wait = (rig: CameraRig, subject: CameraSubject, seconds: number, each?: () => void) =>
  move(rig, subject, vec(), seconds, each);

/** Gives the rig its first frame, and hands back the hero. */
export function start(rig: CameraRig, changes: Partial<CameraSubject> = {}): CameraSubject {
  const subject = hero(changes);
  rig.update(subject, FRAME);
  return subject;
}

/** 0 in the middle of the screen and 1 at its edge, on whichever axis is further out. NaN behind the eye. */
export function offCentre(rig: CameraRig, point: Vec3): number {
  const { x, y } = rig.worldToScreen(point);
  return Math.max(Math.abs((2 * x) / rig.viewport.width - 1), Math.abs((2 * y) / rig.viewport.height - 1));
}

export function expectAt(actual: Vec3, expected: Vec3, tolerance = 1e-9): void {
  expect(distance(actual, expected), JSON.stringify({ actual, expected })).toBeLessThanOrEqual(tolerance);
}
