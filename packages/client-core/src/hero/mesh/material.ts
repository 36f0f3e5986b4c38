import { BONES } from '@tidewake/schema';
import { MeshLambertMaterial, type Bone } from 'three';
import { withHeroLook } from '../../stage/hero-look.ts';

/** Draws every built-in hero and item, outline and all. */
export const heroMaterial = withHeroLook(
  new MeshLambertMaterial({ name: 'hero', vertexColors: true, flatShading: true }),
);
heroMaterial.defines = { LOOK_BONE: BONES.length };

/**
 * Every hero shares one material, so what differs between them cannot be a uniform. Opacity and flash ride
 * in the matrix of one spare bone, listed after the real ones.
 */
export function writeLook(spareBone: Bone, opacity: number, flash: number): void {
  spareBone.matrixWorld.elements[0] = opacity;
  spareBone.matrixWorld.elements[1] = flash;
}
