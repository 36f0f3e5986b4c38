import type { Vec2, Vec3 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';

const EARSHOT_UNITS = 16;
/** Nearer than this, a sound moves to the middle, so that it does not jump between the ears as the hero passes it. */
const BESIDE_UNITS = 3;
/** A sound in one ear alone is unpleasant in headphones. */
const WIDEST_PAN = 0.8;

export interface Listener {
  map: string;
  /** The hero's position. */
  at: Vec3;
  /** The screen's right in the world, of length 1. */
  right: Vec2;
}

const falloff = (distance: number, range: number) => Math.max(0, 1 - distance / range) ** 2;

/** For `playSound`: 1 at the listener, falling to 0 at 16 u. */
export function loudnessAt(listener: Vec2, source: Vec2): number {
  return falloff(groundDistance(listener, source), EARSHOT_UNITS);
}

/** How loud a sound at a place is, from 0 to 1, and how far to the right, from −1 to 1. */
export function hear({ at, right }: Listener, source: Vec3, range = EARSHOT_UNITS) {
  const [x, y, z] = [source.x - at.x, source.y - at.y, source.z - at.z];
  const distance = Math.hypot(x, y, z);
  return {
    loudness: falloff(distance, range),
    pan: (WIDEST_PAN * (x * right.x + z * right.z)) / Math.max(distance, BESIDE_UNITS),
  };
}
