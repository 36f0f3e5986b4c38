import { DirectionalLight, HemisphereLight, Vector3, type Light } from 'three';
import { PALETTE } from './palette.ts';

/** The sun stands in the south-west, so it lights the faces that the follow view shows. */
export const TOWARD_SUN: Readonly<Vector3> = new Vector3(-0.64, 0.71, 0.28).normalize();

export function createLights(): Light[] {
  const sun = new DirectionalLight(PALETTE.sun, 1.7);
  sun.position.copy(TOWARD_SUN);
  return [sun, new HemisphereLight('#eef4ff', PALETTE.shade, 2)];
}
