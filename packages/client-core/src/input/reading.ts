import type { Viewport } from '@tidewake/camera-core';

/** In screen axes: +x is right and +y is down. */
export type Point = { x: number; y: number };

/** One frame of every device's analogue input, added together. Nothing in it says which device it came from. */
export interface Reading {
  /** Of length 0 to 1. */
  move: Point;
  /** Of length 0 to 1. For the follow camera. */
  aim: Point;
  /** In pixels of mouse travel. For the chase and rigid cameras. */
  look: Point;
  /** Whether `look` swings the camera alone, and leaves the hero's facing be. */
  orbiting: boolean;
  /** Positive is away from the hero. */
  zoomNotches: number;
}

export function emptyReading(): Reading {
  return { move: { x: 0, y: 0 }, aim: { x: 0, y: 0 }, look: { x: 0, y: 0 }, orbiting: false, zoomNotches: 0 };
}

const STICK_DEAD_ZONE = 0.2;
/** A stick held right over turns as fast as this much mouse travel: 3 rad/s. */
export const STICK_PIXELS_PER_SECOND = 750;

export function add(total: Point, { x, y }: Point): void {
  total.x += x;
  total.y += y;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function limitToUnit({ x, y }: Point): Point {
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}

/** A round dead zone keeps the direction true. Past it the length grows from 0, so there is no step at its edge. */
export function pastDeadZone({ x, y }: Point): Point {
  const length = Math.hypot(x, y);
  if (!(length > STICK_DEAD_ZONE && length < Infinity)) return { x: 0, y: 0 };
  const strength = Math.min(1, (length - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE));
  return { x: (x / length) * strength, y: (y / length) * strength };
}

/** The speed goes with the square of the deflection, which leaves room for fine aim near the middle. */
export function stickTravel({ x, y }: Point, dtSeconds: number): Point {
  const pixels = Math.hypot(x, y) * STICK_PIXELS_PER_SECOND * dtSeconds;
  return { x: x * pixels, y: y * pixels };
}

/** From the screen's centre, not from the hero: the camera's lead moves the hero, and would feed back into the aim. */
export function cursorAim(cursor: Point, { width, height }: Viewport): Point {
  const reach = Math.max(1, Math.min(width, height) / 4);
  return limitToUnit({ x: (cursor.x - width / 2) / reach, y: (cursor.y - height / 2) / reach });
}

/** A wheel's notch is about 100 pixels, give or take the system. A trackpad sends many small parts of one. */
export function wheelNotches(deltaPixels: number): number {
  const size = Math.abs(deltaPixels);
  return Math.sign(deltaPixels) * (size < 50 ? size / 100 : Math.max(1, Math.round(size / 110)));
}
