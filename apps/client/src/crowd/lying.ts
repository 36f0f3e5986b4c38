import type { CameraView } from '@tidewake/camera-core';
import type { Vec2 } from '@tidewake/schema';
import { pointAhead } from '@tidewake/sim';
import { createRegistry } from '../ui/registry.ts';

const HALF_LENGTH = 0.85;

/** Heights below which a fallen hero is not drawn. A feature with water adds one, and the fallen float in sight. */
export const floatLevels = createRegistry<() => number>();

/** The height at which a fallen hero is drawn, over ground of this height. */
export function lyingHeight(groundY: number): number {
  return Math.max(groundY, ...floatLevels.all.map((level) => level()));
}

/** Which way the figure of a fallen hero is turned. It lies along that line. */
export function lyingYaw(yaw: number, view: CameraView['kind'], own: boolean): number {
  // Lying up or down the follow view's screen would look like standing.
  if (view === 'orthographic') return Math.round(yaw / Math.PI) * Math.PI;
  // Falling backward, toward the eye, would put your own head below the screen.
  return own ? yaw - Math.PI / 2 : yaw;
}

/** How far a lying figure tips, feet up, so that neither end is in a slope. */
export function lyingTilt(at: Vec2, yaw: number, heightAt: (x: number, z: number) => number): number {
  const [ahead, behind] = [pointAhead(at, yaw, HALF_LENGTH), pointAhead(at, yaw, -HALF_LENGTH)];
  return Math.atan2(heightAt(ahead.x, ahead.z) - heightAt(behind.x, behind.z), 2 * HALF_LENGTH);
}
