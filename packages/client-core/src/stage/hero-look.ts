import { Vector2, Vector4, type Material } from 'three';
import { DITHER } from './dither.ts';

/** Opacity and flash, for a hero who neither fades nor flashes. */
export const PLAIN_LOOK: Readonly<Vector2> = new Vector2(1, 0);

const viewport = { value: new Vector4() };
const isInked = { value: true };

const sources = new WeakMap<Material, Material>();

// Growing the outline on the screen keeps it a whole pixel wide under any projection, sheared ones too.
// Sinking it keeps lines off the seams between pieces, which would fill a small hero with ink.
/** GLSL that moves a projected vertex of an outline outward, by so many widths of the ink. It needs the uniform `viewport`. */
export const SWELL = /* glsl */ `
  uniform vec4 viewport;
  const float OUTLINE_UNITS = 0.011;
  const float OUTLINE_SINK = 2.5;

  vec4 swell(vec4 point, vec3 outlineNormal, float widths) {
    vec2 halfSize = viewport.zw * 0.5;
    float pixelsPerUnit = projectionMatrix[0][0] * halfSize.x / point.w;
    float pixels = widths * clamp(OUTLINE_UNITS * pixelsPerUnit, 1.0, 4.0);
    vec4 outward = projectionMatrix * modelViewMatrix * vec4(outlineNormal, 0.0);
    vec2 onScreen = (outward.xy - point.xy * outward.w / point.w) * halfSize;
    vec4 sunk = point - projectionMatrix[2] * (OUTLINE_SINK * pixels / pixelsPerUnit);
    point.z = sunk.z / sunk.w * point.w;
    point.xy += onScreen / max(length(onScreen), 1e-5) * pixels / halfSize * point.w;
    return point;
  }
`;

const VERTEX_HEAD = /* glsl */ `
  ${SWELL}
  attribute float outline;
  uniform vec2 look;
  uniform bool isInked;
  varying vec3 vLook;
`;

const VERTEX_BODY = /* glsl */ `
  vLook = vec3(look, outline);
  vec3 outlineNormal = normal;
  #ifdef USE_SKINNING
    outlineNormal = objectNormal;
    #ifdef LOOK_BONE
      vLook.xy = getBoneMatrix(float(LOOK_BONE))[0].xy;
    #endif
  #endif
  #ifdef BATCH_INFLUENCES
    outlineNormal = mat3(batchPose) * normal;
    vLook.xy = batchEntry.yz;
  #endif
  // A triangle whose corners are one point draws nothing.
  if (outline > 0.5) gl_Position = isInked ? swell(gl_Position, outlineNormal, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
`;

const FRAGMENT_HEAD = /* glsl */ `
  #define IS_FIGURE
  varying vec3 vLook;
  const vec3 INK = vec3(0.014, 0.009, 0.016);
  ${DITHER}
`;

// Only an outline's far side is ink, though a material may draw both sides, and behind glass it would be a stain.
// Some of the colour is unlit, so that a face still reads with the sun behind it.
const FRAGMENT_BODY = /* glsl */ `
  bool isInk = vLook.z > 0.5;
  if (isFadedOut(vLook.x) || (isInk && !gl_FrontFacing)) discard;
  #ifndef OPAQUE
    if (isInk) discard;
  #endif
  #if defined(LAMBERT) || defined(STANDARD)
    outgoingLight += diffuseColor.rgb * 0.36 - (outgoingLight - totalEmissiveRadiance) * 0.28;
  #endif
  outgoingLight = isInk
    ? mix(INK + diffuseColor.rgb * 0.025, vec3(0.8, 0.03, 0.02), vLook.y)
    : mix(outgoingLight, vec3(1.0, 0.93, 0.88), vLook.y);
`;

/**
 * Makes a material fade, flash and ink as every hero does, built in or from a file. The geometry's `outline`
 * is 1 on a copy of its surface that is turned inside out, and whose normals say which way to swell it.
 * @param source what it is a copy of. Copies of one material can be drawn in one batch.
 */
export function withHeroLook<Kind extends Material>(
  material: Kind,
  look = PLAIN_LOOK,
  source = material,
): Kind {
  sources.set(material, source);
  material.onBeforeRender = (renderer) => void renderer.getCurrentViewport(viewport.value);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { viewport, isInked, look: { value: look } });
    shader.vertexShader =
      VERTEX_HEAD + shader.vertexShader.replace('#include <project_vertex>', `$&${VERTEX_BODY}`);
    shader.fragmentShader =
      FRAGMENT_HEAD + shader.fragmentShader.replace('#include <opaque_fragment>', `${FRAGMENT_BODY}$&`);
  };
  return material;
}

/** Turns the ink outline on or off for all that has a hero's look, in the world and in every portrait. */
export function showInk(isShown: boolean): void {
  isInked.value = isShown;
}

/** Undefined for a material that has no hero's look. */
export const sourceOfLook = (material: Material): Material | undefined => sources.get(material);
