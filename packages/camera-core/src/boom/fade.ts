import type { Shot } from '../shot.ts';
import type { PerspectiveView } from '../view.ts';

/** These are from the eye to the hero's surface. */
export const INVISIBLE_DISTANCE = 0.2;
export const SOLID_DISTANCE = 0.45;
/** Where it has a choice, the eye keeps this far from the hero's surface. */
export const COMFORTABLE_DISTANCE = 0.8;

export function fadeHero(view: PerspectiveView, { heroRadius }: Shot): void {
  const x = view.eye.x - view.pivot.x;
  const y = view.eye.y - view.pivot.y;
  const z = view.eye.z - view.pivot.z;
  const distance = Math.sqrt(x * x + y * y + z * z) - heroRadius;
  const opacity = (distance - INVISIBLE_DISTANCE) / (SOLID_DISTANCE - INVISIBLE_DISTANCE);
  view.heroOpacity = Math.min(1, Math.max(0, opacity));
}
