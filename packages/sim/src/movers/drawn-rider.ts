// How a screen draws another hero on a mover. The server does the same, to judge an attack by what its player saw.
import { STEP_MS } from '@tidewake/schema';

/** How far a moving hero's own tick is behind that of the patch which tells of it. */
const USUAL_LAG_TICKS = 2;
const BLEND_MS = 350;

/** The tick that a hero in a patch of this time is taken to be at. */
export const heroTickAt = (timeMs: number): number => Math.max(0, timeMs / STEP_MS - USUAL_LAG_TICKS);

/** How far the picture has followed a hero who boarded or left a mover this long ago, from 0 to 1. */
export function boardingShare(sinceMs: number): number {
  const time = Math.min(1, Math.max(0, sinceMs / BLEND_MS));
  return time * time * (3 - 2 * time);
}
