import type { CameraRig } from '@tidewake/camera-core';
import type { Vec3 } from '@tidewake/schema';
import { turnBetween, yawOf, yawToward } from '@tidewake/sim';
import { MathUtils } from 'three';

/** The radius of the ring that signs lie on, as a share of the screen's shorter side. */
const RING_FRAC = 0.24;
/** The whole ring stays this many of its radii from the screen's edges. */
const RING_MARGIN = 1.3;
const CHEST_UNITS = 0.9;

const chestOnScreen = (rig: CameraRig, { x, y, z }: Vec3) =>
  rig.worldToScreen({ x, y: y + CHEST_UNITS, z }, { x: 0, y: 0 });

/**
 * Where on a ring round the hero the sign of an attacker goes, in the viewport's pixels, and which way it points,
 * clockwise from the right. An attacker who shows inside the ring is in plain sight, and gets none.
 */
export function placeSign(
  rig: CameraRig,
  hero: Vec3,
  attacker: Vec3,
): { x: number; y: number; radians: number } | undefined {
  const { view, viewport } = rig;
  const ring = RING_FRAC * Math.min(viewport.width, viewport.height);
  const [own, other] = [chestOnScreen(rig, hero), chestOnScreen(rig, attacker)];
  // A point behind the eye is NaN, as the hero is when the camera is inside them.
  const fit = (pixels: number, side: number) =>
    Number.isNaN(pixels) ? side / 2 : MathUtils.clamp(pixels, RING_MARGIN * ring, side - RING_MARGIN * ring);
  const middle = { x: fit(own.x, viewport.width), y: fit(own.y, viewport.height) };
  if (Math.hypot(other.x - middle.x, other.y - middle.y) < ring) return undefined;

  // From behind, the ring is a compass: ahead is up, and what is behind the camera is down.
  const radians =
    view.kind === 'orthographic'
      ? Math.atan2(other.y - middle.y, other.x - middle.x)
      : turnBetween(yawToward(hero, attacker), yawOf(view.forward.x, view.forward.z)) - Math.PI / 2;
  return { x: middle.x + ring * Math.cos(radians), y: middle.y + ring * Math.sin(radians), radians };
}
