import type { Shot } from '../shot.ts';
import type { PerspectiveView } from '../view.ts';

/** These are from the eye to the hero's surface. */
export const INVISIBLE_DISTANCE = 0.2;
export const SOLID_DISTANCE = 0.45;
/** Where it has a choice, the eye keeps this far from the hero's surface. */
export const COMFORTABLE_DISTANCE = 0.8;

/** Over these distances from the pivot, the eye stops seeing over the head of a hero who aims. */
const OVER_HEAD = { clear: 2.5, hidden: 2 };
/** A hero who would hide their own aim is this solid. */
const AIMING_OPACITY = 0.3;

export function fadeHero(view: PerspectiveView, { heroRadius, aim }: Shot): void {
  const x = view.eye.x - view.pivot.x;
  const y = view.eye.y - view.pivot.y;
  const z = view.eye.z - view.pivot.z;
  const distance = Math.sqrt(x * x + y * y + z * z);
  const opacity = (distance - heroRadius - INVISIBLE_DISTANCE) / (SOLID_DISTANCE - INVISIBLE_DISTANCE);
  const pulledIn = (OVER_HEAD.clear - distance) / (OVER_HEAD.clear - OVER_HEAD.hidden);
  const hiding = aim.share * Math.min(1, Math.max(aim.covered, pulledIn));
  view.heroOpacity = Math.min(1 - hiding * (1 - AIMING_OPACITY), Math.max(0, opacity));
}
