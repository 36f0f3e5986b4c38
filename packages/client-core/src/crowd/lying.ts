import type { CameraView } from '@tidewake/camera-core';
import type { Vec2 } from '@tidewake/schema';
import { pointAhead } from '@tidewake/sim';

const HALF_LENGTH = 0.85;

/** How far below the water's surface a fallen hero floats, so as to stay in sight. */
const FLOATING_DEPTH = 0.1;

/** The height at which a fallen hero is drawn, over ground of this height. */
export function lyingHeight(groundY: number, waterLevel: number): number {
  return Math.max(groundY, waterLevel - FLOATING_DEPTH);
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
