import { PALETTE } from '@tidewake/client-core/stage';
import { CUTAWAY, createWorldMaterial, glslColour, type WorldUniforms } from '@tidewake/client-core/terrain';
import type { Material } from 'three';
import { IN_SHADE, IN_SUN, sunlitShare } from './scenery-merger.ts';

const vertexShader = /* glsl */ `
  attribute vec4 paint;
  attribute float sunlit;
  varying vec4 vPaint;
  #ifdef USE_SHADOWMAP
    varying vec3 vAtRest;
    varying vec3 vShade;
    vec3 lightOf(float share) { return mix(vec3(${IN_SHADE.toArray().join()}), vec3(${IN_SUN.toArray().join()}), share); }
  #endif

  void main() {
    #ifdef USE_SHADOWMAP
      // Shadows are cast with no wind. They take out only the sunlight that was baked in, so no facet is shaded twice.
      vAtRest = position;
      vShade = lightOf(min(sunlit, ${sunlitShare(0)})) / lightOf(sunlit);
    #endif
    vPaint = paint * paint;
    float gust = sin(seconds * 1.7 + position.x * 0.6 + position.z * 0.4);
    project(position + vec3(0.11, 0.03, 0.06) * gust * vPaint.a);
  }`;

const fragmentShader = /* glsl */ `
  uniform float foamHeight;
  varying vec4 vPaint;
  #ifdef USE_SHADOWMAP
    varying vec3 vAtRest;
    varying vec3 vShade;
  #endif
  ${CUTAWAY}

  void main() {
    if (isCutAway(vWorld)) discard;
    // Leaves do not stop the camera, so they thin out as it comes near.
    float grain = fract(dot(floor(gl_FragCoord.xy), vec2(0.75488, 0.56984)));
    if (vPaint.a > 0.0 && vDepth < 1.0 + 0.7 * grain) discard;

    float aboveWater = vWorld.y - waterLevel;
    float splash = foamHeight * (1.0 + 0.4 * sin(seconds * 2.2 + (vWorld.x + vWorld.z) * 4.0));
    vec3 colour = aboveWater > 0.0 && aboveWater < splash && vPaint.a == 0.0 ? ${glslColour(PALETTE.foam)} : vPaint.rgb;
    #ifdef USE_SHADOWMAP
      colour = shaded(colour, vShade, sunlightAt(vAtRest, 1.0));
    #endif
    gl_FragColor = vec4(hazed(colour, 0.8), 1.0);
    #include <colorspace_fragment>
  }`;

/** `foamHeight` is how far a collar of foam reaches up whatever stands in the water. */
export function createSceneryMaterial(worldUniforms: WorldUniforms, foamHeight: number): Material {
  return createWorldMaterial(worldUniforms, {
    uniforms: { foamHeight: { value: foamHeight } },
    vertexShader,
    fragmentShader,
  });
}
