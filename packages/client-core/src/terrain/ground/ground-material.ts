import { BufferGeometry, Float32BufferAttribute, type Material, type Texture } from 'three';
import { PALETTE } from '../../stage/index.ts';
import { createWorldMaterial, glslColour, glslRamp, type WorldUniforms } from '../world-material.ts';
import { TILE_UNITS, createGroundTile } from './ground-tile.ts';

const vertexShader = /* glsl */ `
  attribute vec4 cover;
  attribute vec4 lie;
  varying vec4 vCover;
  varying vec4 vLie;

  void main() {
    vCover = cover;
    vLie = lie;
    project(position);
  }`;

// Each pixel picks a ramp of three colours and a tone along it. Tones come in steps, as a pixel artist's do.
const fragmentShader = /* glsl */ `
  uniform sampler2D tile;
  uniform sampler2D shadeMap;
  uniform float mapSize;
  varying vec4 vCover;
  varying vec4 vLie;

  const float STEP = 0.125;

  void main() {
    vec4 marks = texture2D(tile, vWorld.xz / ${TILE_UNITS}.0, -0.75) - 0.5;
    float blades = marks.r, grit = marks.g, ripple = marks.b, fray = marks.a;
    vec4 inside = vCover + fray * vec4(2.2, 1.3, 1.2, 2.0);
    float grass = min(inside.x, -inside.y), earth = inside.y, damp = inside.z, mud = inside.w + ripple;
    float slope = vLie.y, wetness = vLie.z, patches = vLie.w + fray * 0.45;
    float tone = floor((vLie.x + fray * 0.2) / STEP + 0.5) * STEP;
    float cliff = slope + fray * 0.2 - 0.69;
    float puddle = -1.0;

    mat3 colours = ${glslRamp(PALETTE.sand)};
    if (cliff > 0.0) {
      colours = ${glslRamp(PALETTE.cliff)};
      float bed = fract(vWorld.y * 1.7 + fray * 1.1);
      tone += (bed < 0.16 ? -0.3 : bed > 0.78 ? 0.2 : 0.0) + grit * 0.5 - (cliff < 0.04 ? 0.35 : 0.0);
    } else if (grass > 0.0) {
      colours = ${glslRamp(PALETTE.grass)};
      tone += blades * (patches > 0.0 ? 1.2 : 0.7) + (grass < 0.07 ? -0.25 : grass < 0.3 ? STEP : 0.0);
    } else if (earth > 0.0 && inside.x > -0.6) {
      colours = ${glslRamp(PALETTE.earth)};
      tone += grit * 1.1 - (earth < 0.1 ? 0.25 : earth < 0.4 ? STEP : 0.0);
    } else if (mud > 0.0) {
      colours = ${glslRamp(PALETTE.mud)};
      puddle = wetness + fray * 0.25 - ripple * 0.6 - 0.5 - max(0.0, 2.0 - mud) * 0.4;
      // The driest stretches are bars of sand, and weed grows in patches on the rest.
      if (wetness - ripple * 0.3 + fray * 0.3 < -0.48) tone += 0.3;
      else if (patches + ripple * 0.25 > 0.6) colours = ${glslRamp(PALETTE.algae)};
      tone += grit * 0.7 + (puddle > -0.07 || ripple < -0.3 ? -STEP : ripple > 0.28 ? STEP : 0.0);
    } else if (damp > 0.0) {
      colours = ${glslRamp(PALETTE.dampSand)};
      tone += grit * 0.7 - (damp < 0.08 || ripple < -0.36 ? STEP : 0.0);
    } else {
      tone += grit * 0.9 + (grass > -0.12 ? -0.25 : ripple > 0.33 ? STEP : ripple < -0.38 ? -STEP : 0.0);
    }

    float along = clamp(tone, 0.0, 1.0) * 2.0 - 1.0;
    vec3 colour = colours * vec3(max(0.0, -along), 1.0 - abs(along), max(0.0, along));
    colour *= colour;
    if (puddle > 0.0) colour = mix(colour, ${glslColour(PALETTE.puddle)}, grit > 0.15 || puddle < 0.04 ? 0.9 : 0.55);
    if ((vWorld.y - waterLevel) / slope + fray < 0.5) colour *= vec3(0.76, 0.78, 0.8);
    float bakedSunlight = step(texture2D(shadeMap, vWorld.xz / mapSize + 0.5).r, 0.5);
    colour = shaded(colour, vec3(0.5, 0.58, 0.74), sunlightAt(vWorld, bakedSunlight));

    gl_FragColor = vec4(hazed(colour, 1.0), 1.0);
    #include <colorspace_fragment>
  }`;

/** The attributes that the ground's shader reads. */
export type GroundVertex = Record<'position' | 'cover' | 'lie', number[]>;

export function groundGeometry(vertices: readonly GroundVertex[], corners: number[]): BufferGeometry {
  const valuesOf = (name: keyof GroundVertex) => vertices.flatMap((vertex) => vertex[name]);
  return new BufferGeometry()
    .setIndex(corners)
    .setAttribute('position', new Float32BufferAttribute(valuesOf('position'), 3))
    .setAttribute('cover', new Float32BufferAttribute(valuesOf('cover'), 4))
    .setAttribute('lie', new Float32BufferAttribute(valuesOf('lie'), 4));
}

export function createGroundMaterial(
  worldUniforms: WorldUniforms,
  shadeMap: Texture,
  mapSize: number,
): Material {
  const uniforms = {
    tile: { value: createGroundTile() },
    shadeMap: { value: shadeMap },
    mapSize: { value: mapSize },
  };
  return createWorldMaterial(worldUniforms, { uniforms, vertexShader, fragmentShader });
}
