import { BONES } from '@tidewake/schema';
import { MeshLambertMaterial, Vector4, type Bone } from 'three';

/**
 * Every hero shares one material, so what differs between them cannot be a uniform. Opacity and flash ride
 * in the matrix of one spare bone, listed after the real ones.
 */
export function writeLook(spareBone: Bone, opacity: number, flash: number): void {
  spareBone.matrixWorld.elements[0] = opacity;
  spareBone.matrixWorld.elements[1] = flash;
}

const viewport = { value: new Vector4() };

const VERTEX_HEAD = /* glsl */ `
  attribute float outline;
  uniform vec4 viewport;
  varying vec3 vLook;
  const float OUTLINE_UNITS = 0.011;
  const float OUTLINE_SINK = 2.5;
`;

// Growing the outline on the screen keeps it a whole pixel wide under any projection, sheared ones too.
// Sinking it keeps lines off the seams between pieces, which would fill a small hero with ink.
const VERTEX_BODY = /* glsl */ `
  vLook = vec3(1.0, 0.0, outline);
  #ifdef USE_SKINNING
    vLook.xy = getBoneMatrix(${BONES.length}.0)[0].xy;
  #endif
  if (outline > 0.5) {
    vec2 halfSize = viewport.zw * 0.5;
    float pixelsPerUnit = projectionMatrix[0][0] * halfSize.x / gl_Position.w;
    float pixels = clamp(OUTLINE_UNITS * pixelsPerUnit, 1.0, 4.0);
    vec4 outward = projectionMatrix * modelViewMatrix * vec4(objectNormal, 0.0);
    vec2 onScreen = (outward.xy - gl_Position.xy * outward.w / gl_Position.w) * halfSize;
    vec4 sunk = gl_Position - projectionMatrix[2] * (OUTLINE_SINK * pixels / pixelsPerUnit);
    gl_Position.z = sunk.z / sunk.w * gl_Position.w;
    gl_Position.xy += onScreen / max(length(onScreen), 1e-5) * pixels / halfSize * gl_Position.w;
  }
`;

const FRAGMENT_HEAD = /* glsl */ `
  varying vec3 vLook;
  const vec3 INK = vec3(0.014, 0.009, 0.016);
  float bayer(vec2 pixel) {
    pixel = floor(pixel);
    return fract(pixel.x * 0.5 + pixel.y * pixel.y * 0.75);
  }
`;

// A dither needs no sorting, and shows no limb through another as blending would.
// Some of the colour is unlit, so that a face still reads with the sun behind it.
const FRAGMENT_BODY = /* glsl */ `
  if (vLook.x < bayer(gl_FragCoord.xy) + bayer(gl_FragCoord.xy * 0.5) * 0.25 + 0.03) discard;
  outgoingLight = mix(outgoingLight * 0.72 + diffuseColor.rgb * 0.36, vec3(1.0, 0.93, 0.88), vLook.y);
  if (vLook.z > 0.5) outgoingLight = mix(INK + diffuseColor.rgb * 0.025, vec3(0.8, 0.03, 0.02), vLook.y);
`;

/** Draws every built-in hero and item, outline and all. */
export const heroMaterial = new MeshLambertMaterial({ name: 'hero', vertexColors: true, flatShading: true });

heroMaterial.onBeforeRender = (renderer) => void renderer.getCurrentViewport(viewport.value);

heroMaterial.onBeforeCompile = (shader) => {
  shader.uniforms.viewport = viewport;
  shader.vertexShader =
    VERTEX_HEAD + shader.vertexShader.replace('#include <project_vertex>', `$&${VERTEX_BODY}`);
  shader.fragmentShader =
    FRAGMENT_HEAD + shader.fragmentShader.replace('#include <opaque_fragment>', `${FRAGMENT_BODY}$&`);
};
