import { Vector3, Vector4, type Material } from 'three';
import { DITHER } from './dither.ts';

/** Opacity, flash and packed tint, for a hero who neither fades nor flashes, and has no tint. */
export const PLAIN_LOOK: Readonly<Vector3> = new Vector3(1, 0, 0);

/** A colour such as "#d33f3f" as one number, which a 32-bit float holds exactly. 0 is no tint. */
export const packTint = (colour: string | undefined): number =>
  colour ? 1 + Number.parseInt(colour.slice(1), 16) : 0;

const viewport = { value: new Vector4() };
const isInked = { value: true };

const looks = new WeakMap<Material, { source: Material; look: Readonly<Vector3> }>();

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
  uniform vec3 look;
  uniform bool isInked;
  varying vec3 vLook;
  varying vec4 vTint;

  vec4 unpackTint(float tint) {
    if (tint < 0.5) return vec4(0.0);
    ivec3 bytes = (ivec3(int(tint) - 1) >> ivec3(16, 8, 0)) & 255;
    return vec4(pow(vec3(bytes) / 255.0, vec3(2.2)), 1.0);
  }
`;

const VERTEX_BODY = /* glsl */ `
  vec3 ownLook = look;
  vec3 outlineNormal = normal;
  #ifdef USE_SKINNING
    outlineNormal = objectNormal;
    #ifdef LOOK_BONE
      ownLook = getBoneMatrix(float(LOOK_BONE))[0].xyz;
    #endif
  #endif
  #ifdef BATCH_INFLUENCES
    outlineNormal = mat3(batchPose) * normal;
    ownLook = vec3(batchEntry.yz, batchMatrix[1].x);
  #endif
  vLook = vec3(ownLook.xy, outline);
  vTint = unpackTint(ownLook.z);
  // A triangle whose corners are one point draws nothing.
  if (outline > 0.5) gl_Position = isInked ? swell(gl_Position, outlineNormal, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
`;

const FRAGMENT_HEAD = /* glsl */ `
  #define IS_FIGURE
  varying vec3 vLook;
  varying vec4 vTint;
  const vec3 INK = vec3(0.014, 0.009, 0.016);
  ${DITHER}
`;

// Light and dark stay apart, so that a face and gear still read. A product of colours would turn a blue coat black.
const FRAGMENT_TINT = /* glsl */ `
  float lightness = sqrt(dot(diffuseColor.rgb, vec3(0.2126, 0.7152, 0.0722)));
  diffuseColor.rgb = mix(diffuseColor.rgb, vTint.rgb * (0.2 + 1.2 * lightness), 0.8 * vTint.a);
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
 * Makes a material fade, flash, tint and ink as every hero does, built in or from a file. The geometry's `outline`
 * is 1 on a copy of its surface that is turned inside out, and whose normals say which way to swell it.
 * @param source what it is a copy of. Copies of one material can be drawn in one batch.
 */
export function withHeroLook<Kind extends Material>(
  material: Kind,
  look = PLAIN_LOOK,
  source = material,
): Kind {
  looks.set(material, { source, look });
  material.onBeforeRender = (renderer) => void renderer.getCurrentViewport(viewport.value);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { viewport, isInked, look: { value: look } });
    shader.vertexShader =
      VERTEX_HEAD + shader.vertexShader.replace('#include <project_vertex>', `$&${VERTEX_BODY}`);
    shader.fragmentShader =
      FRAGMENT_HEAD +
      shader.fragmentShader
        .replace('#include <color_fragment>', `$&${FRAGMENT_TINT}`)
        .replace('#include <opaque_fragment>', `${FRAGMENT_BODY}$&`);
  };
  return material;
}

/** Turns the ink outline on or off for all that has a hero's look, in the world and in every portrait. */
export function showInk(isShown: boolean): void {
  isInked.value = isShown;
}

/** Undefined for a material that has no hero's look. */
export const sourceOfLook = (material: Material): Material | undefined => looks.get(material)?.source;

/** The packed tint that a material draws with. */
export const tintOfLook = (material: Material): number => looks.get(material)?.look.z ?? 0;
