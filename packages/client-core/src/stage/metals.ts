// These change three's own shaders, since models are cloned, by features too, and a clone has no `onBeforeCompile`.
import { ShaderChunk } from 'three';

const MOST_METALNESS = 0.35;

const { metalnessmap_fragment: readMetalness, lights_fragment_maps: addEnvironment } = ShaderChunk;

/** A metal shows only what it mirrors. With no panorama, this lets the sun and lamps light it as they do other things. */
export function limitBareMetals(): void {
  ShaderChunk.metalnessmap_fragment = /* glsl */ `${readMetalness}
    #ifndef USE_ENVMAP
      metalnessFactor = min(metalnessFactor, ${MOST_METALNESS});
    #endif`;
}

/** Makes an environment give all of the reflections, and leaves the diffuse light to the map's `ambient`. three adds both to each. */
export function onlyMirrorEnvironment(): void {
  ShaderChunk.lights_fragment_maps = /* glsl */ `
    #if defined(USE_ENVMAP) && defined(RE_IndirectSpecular)
      radiance = clearcoatRadiance = vec3(0.0);
    #endif
    ${addEnvironment.replace('irradiance += getIBLIrradiance( geometryNormal );', '')}`;
}
