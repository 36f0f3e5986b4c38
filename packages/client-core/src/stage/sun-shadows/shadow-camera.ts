import type { Vec3 } from '@tidewake/schema';
import { Matrix4, Vector3, type DirectionalLight } from 'three';

/** How far from its centre a shadow map sees: toward the sun, where a high roof may be, and away from it. */
const DEPTH_UNITS = { toward: 2000, away: 500 };

const [ORIGIN, UP, NORTH] = [new Vector3(), new Vector3(0, 1, 0), new Vector3(0, 0, -1)];
const [axes, snapped] = [new Matrix4(), new Vector3()];

export interface ShadowArea {
  centre: Vec3;
  /** Half its side, as the sun sees it. */
  radius: number;
  /** The area moves by this many whole texels at a time, so every edge stays on the texels that it was on. */
  stepTexels: number;
}

/** Points a light's shadow camera at an area. True if that moved it. */
export function aimShadowCamera(
  { position, target, shadow }: DirectionalLight,
  towardSun: Readonly<Vector3>,
  { centre, radius, stepTexels }: ShadowArea,
): boolean {
  const { camera, mapSize } = shadow;
  const step = (stepTexels * 2 * radius) / mapSize.x;
  camera.up.copy(towardSun.y > 0.99 ? NORTH : UP);
  axes.lookAt(towardSun, ORIGIN, camera.up).transpose();
  snapped.copy(centre).applyMatrix4(axes).divideScalar(step).round().multiplyScalar(step);
  snapped.applyMatrix4(axes.transpose());

  const hasMoved = !snapped.equals(target.position);
  target.position.copy(snapped);
  position.copy(snapped).addScaledVector(towardSun, DEPTH_UNITS.toward);
  camera.right = camera.top = radius;
  camera.left = camera.bottom = -radius;
  camera.far = DEPTH_UNITS.toward + DEPTH_UNITS.away;
  camera.updateProjectionMatrix();
  return hasMoved;
}
