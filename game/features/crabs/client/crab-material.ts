import { solidMaterial } from '@tidewake/client-core/effects';
import { DITHER } from '@tidewake/client-core/stage';

/** Over these distances from the eye, a crab thins out. It never goes altogether, since it can still pinch. */
const CLOSE_FADE = { from: 1.9, to: 2.9, leastOpacity: 0.3 };

/** A solid that does not loom over the view from behind the hero. */
export const crabMaterial = solidMaterial.clone();

crabMaterial.onBeforeCompile = (shader, renderer) => {
  const { from, to, leastOpacity } = CLOSE_FADE;
  solidMaterial.onBeforeCompile(shader, renderer);
  shader.fragmentShader =
    DITHER +
    shader.fragmentShader.replace(
      '#include <clipping_planes_fragment>',
      /* glsl */ `$&
      if (isFadedOut(mix(${leastOpacity}, 1.0, smoothstep(${from}, ${to}, length(vViewPosition))))) discard;`,
    );
};
