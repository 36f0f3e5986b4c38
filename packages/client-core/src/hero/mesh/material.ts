import { BONES } from '@tidewake/schema/internal';
import { MeshLambertMaterial } from 'three';
import { withHeroLook } from '../../stage/hero-look.ts';

/** Draws every built-in hero and item, outline and all. */
export const heroMaterial = withHeroLook(
  new MeshLambertMaterial({ name: 'hero', vertexColors: true, flatShading: true }),
);
heroMaterial.defines = { LOOK_BONE: BONES.length };
