import {
  Color,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type ShaderMaterialParameters,
  type Vector3,
  type Vector4,
} from 'three';
import { SUNLIGHT } from '../stage/sun-shadows/sunlight.ts';

/** Uniforms that all of a map's shaders share, set once a frame. */
export interface WorldUniforms {
  /** Since the map was entered. It stands still for a player who prefers reduced motion. */
  seconds: { value: number };
  /** The water's height. On a dry map it is far below the ground. */
  waterLevel: { value: number };
  /** The factor on colours that have daylight baked into them. */
  daylight: { value: Color };
  /** How dark `shaded` makes a shadow, which goes by the sun's share of the light. */
  shadeDepth: { value: number };
  /** For a shader that includes `CUTAWAY`. */
  cutHole: { value: Vector4 };
  /** For `CUTAWAY` too. */
  cutRoof: { value: Vector3 };
}

/**
 * A shader that sees the world uniforms and the haze. The vertex shader ends by calling `project(worldPoint)`. To receive
 * the sun's shadows, the fragment shader calls `shaded(colour, tintInShade, sunlightAt(vWorld, 1.0))`.
 */
export function createWorldMaterial(
  worldUniforms: WorldUniforms,
  { uniforms, vertexShader, fragmentShader, ...rest }: ShaderMaterialParameters,
): ShaderMaterial {
  return new ShaderMaterial({
    ...rest,
    fog: true,
    lights: true,
    uniforms: {
      ...UniformsUtils.merge([UniformsLib.fog, UniformsLib.lights]),
      ...worldUniforms,
      ...uniforms,
    },
    vertexShader: `${SHARED}\n${PROJECT}\n${vertexShader}`,
    fragmentShader: `${SHARED}\n${HAZE}\n${SHADE}\n${fragmentShader}`,
  });
}

/** An sRGB colour as a GLSL constant in linear light. */
export function glslColour(colour: string): string {
  const { r, g, b } = new Color(colour);
  return `vec3(${r.toFixed(4)}, ${g.toFixed(4)}, ${b.toFixed(4)})`;
}

/** Three sRGB colours as the columns of a matrix. They are square roots of linear light, which blend evenly. */
export function glslRamp(colours: readonly string[]): string {
  const roots = colours.flatMap((colour) => new Color(colour).toArray().map(Math.sqrt));
  return `mat3(${roots.map((root) => root.toFixed(4)).join(', ')})`;
}

const SHARED = /* glsl */ `
  uniform float seconds;
  uniform float waterLevel;
  varying vec3 vWorld;
  varying float vDepth;`;

const PROJECT = /* glsl */ `
  void project(vec3 world) {
    vec4 seen = viewMatrix * vec4(world, 1.0);
    vWorld = world;
    vDepth = -seen.z;
    gl_Position = projectionMatrix * seen;
  }`;

const HAZE = /* glsl */ `
  uniform vec3 daylight;
  uniform vec3 fogColor;
  uniform float fogNear;
  uniform float fogFar;
  vec3 hazed(vec3 colour, float most) {
    return mix(colour * daylight, fogColor, most * smoothstep(fogNear, fogFar, vDepth));
  }`;

const SHADE = /* glsl */ `
  ${SUNLIGHT}
  uniform float shadeDepth;
  vec3 shaded(vec3 colour, vec3 tint, float sunlight) {
    return sunlight < 1.0 ? colour * pow(tint, vec3(shadeDepth * (1.0 - sunlight))) : colour;
  }`;
