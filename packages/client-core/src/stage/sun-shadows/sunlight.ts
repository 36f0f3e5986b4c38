import { ShaderChunk } from 'three';

/** Whether the stage's two shadow maps are there to be read. */
const HAS_MAPS = 'defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS == 2';

// three's own filter turns its samples by the pixel's place on the screen, which shimmers as the view moves.
const LOOK_UP = /* glsl */ `
  float filterShadow(sampler2DShadow map, vec3 at) {
    vec2 reach = 0.5 / vec2(textureSize(map, 0));
    // The constant covers rounding, on a face that is square to the sun.
    float depth = min(at.z - 4e-6, 1.0);
    return 0.25 * (
      texture(map, vec3(at.xy - reach, depth)) + texture(map, vec3(at.x + reach.x, at.y - reach.y, depth)) +
      texture(map, vec3(at.xy + reach, depth)) + texture(map, vec3(at.x - reach.x, at.y + reach.y, depth)));
  }

  float shadowMapWeight(vec3 at) {
    vec2 offCentre = abs(2.0 * at.xy - 1.0);
    return 1.0 - smoothstep(0.8, 0.97, max(offCentre.x, offCentre.y));
  }

  float blendShadowMaps(vec3 inNear, vec3 inFar, float beyond) {
    float nearWeight = shadowMapWeight(inNear);
    #ifdef IS_FIGURE
      // From above, a figure is drawn flattened, inside its own shadow. The far map has no figures in it.
      if (isOrthographic) nearWeight = 0.0;
    #endif
    float light = beyond;
    if (nearWeight < 1.0) light = mix(light, filterShadow(directionalShadowMap[1], inFar), shadowMapWeight(inFar));
    if (nearWeight > 0.0) light = mix(light, filterShadow(directionalShadowMap[0], inNear), nearWeight);
    // Pixel art has hard edges.
    return isOrthographic ? step(0.5, light) : light;
  }
`;

/**
 * GLSL for a `ShaderMaterial` with `lights`. `sunlightAt(point, beyond)` is how much of the sun reaches a point of the
 * world, from 0 to 1. It is `beyond` where the shadows do not reach, and everywhere while they are off.
 */
export const SUNLIGHT = /* glsl */ `
  #if ${HAS_MAPS}
    uniform sampler2DShadow directionalShadowMap[2];
    uniform mat4 directionalShadowMatrix[2];
    ${LOOK_UP}
    float sunlightAt(vec3 point, float beyond) {
      vec4 world = vec4(point, 1.0);
      return blendShadowMaps((directionalShadowMatrix[0] * world).xyz, (directionalShadowMatrix[1] * world).xyz, beyond);
    }
  #else
    #define sunlightAt(point, beyond) (beyond)
  #endif
`;

const { shadowmap_pars_fragment: DECLARATIONS, lights_fragment_begin: LIGHTING } = ShaderChunk;

/** Has all of three's lit materials read the sun's shadows in the same way, those of features too. */
export function patchLitMaterials(): void {
  ShaderChunk.shadowmap_pars_fragment = `${DECLARATIONS}\n#if ${HAS_MAPS}\n${LOOK_UP}\n#endif\n`;
  ShaderChunk.lights_fragment_begin = LIGHTING.replace(
    /directLight\.color \*= .*getShadow\( directionalShadowMap.*/,
    /* glsl */ `
    #if !(${HAS_MAPS})
      $&
    #elif UNROLLED_LOOP_INDEX == 0
      if (receiveShadow) directLight.color *= blendShadowMaps(vDirectionalShadowCoord[0].xyz, vDirectionalShadowCoord[1].xyz, 1.0);
    #endif`,
  );
}
