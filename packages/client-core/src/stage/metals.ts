// These change three's own shaders, since models are cloned, by features too, and a clone has no `onBeforeCompile`.
import { ShaderChunk } from 'three';

const MOST_METALNESS = 0.35;

// Each is read when it is first changed, so that a feature's own change to it stays.
let readMetalness: string | undefined;
let addEnvironment: string | undefined;

/** A metal shows only what it mirrors. With no panorama, this lets the sun and lamps light it as they do other things. */
export function limitBareMetals(): void {
  readMetalness ??= ShaderChunk.metalnessmap_fragment;
  ShaderChunk.metalnessmap_fragment = /* glsl */ `${readMetalness}
    #ifndef USE_ENVMAP
      metalnessFactor = min(metalnessFactor, ${MOST_METALNESS});
    #endif`;
}

/** Makes an environment give all of the reflections, and leaves the diffuse light to the map's `ambient`. three adds both to each. */
export function onlyMirrorEnvironment(): void {
  addEnvironment ??= ShaderChunk.lights_fragment_maps;
  ShaderChunk.lights_fragment_maps = /* glsl */ `
    #if defined(USE_ENVMAP) && defined(RE_IndirectSpecular)
      radiance = clearcoatRadiance = vec3(0.0);
    #endif
    ${addEnvironment.replace('irradiance += getIBLIrradiance( geometryNormal );', '')}`;
}
