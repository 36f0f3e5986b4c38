// These change three's own shaders, since models are cloned, by features too, and a clone has no `onBeforeCompile`.
import { ShaderChunk } from 'three';

const MOST_METALNESS = 0.35;

const { metalnessmap_fragment: readMetalness, lights_fragment_maps: addEnvironment } = ShaderChunk;

/** A metal shows only what it mirrors. Where it has nothing to mirror, this keeps it from being black. */
export function limitBareMetals(): void {
  ShaderChunk.metalnessmap_fragment = /* glsl */ `${readMetalness}
    #ifndef USE_ENVMAP
      metalnessFactor = min(metalnessFactor, ${MOST_METALNESS});
    #endif`;
}

/** Keeps an environment to reflections. The map's `ambient` already gives the light from all sides. */
export function onlyMirrorEnvironment(): void {
  ShaderChunk.lights_fragment_maps = /* glsl */ `
    #if defined(USE_ENVMAP) && !defined(USE_LIGHTMAP) && defined(RE_IndirectDiffuse)
      vec3 irradianceOfLights = irradiance;
      ${addEnvironment}
      irradiance = irradianceOfLights;
    #else
      ${addEnvironment}
    #endif`;
}
