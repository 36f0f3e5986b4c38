import type { Water } from '@tidewake/schema';
import { seaFloorHeight, type GameMap } from '@tidewake/sim';
import {
  DataTexture,
  DataUtils,
  DoubleSide,
  HalfFloatType,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RGFormat,
  Vector3,
} from 'three';
import { DRAW_ORDER, PALETTE } from '../../stage/index.ts';
import { slopeAt } from '../ground/cover.ts';
import { createWorldMaterial, glslColour, type WorldUniforms } from '../world-material.ts';
import { createWaterTile } from './water-tile.ts';

const SEA_WIDTH = 6000;

const vertexShader = /* glsl */ `
  void main() { project(vec3(position.x, waterLevel, position.z)); }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D bed;
  uniform sampler2D tile;
  uniform float bedSize;
  uniform vec3 marks;

  void main() {
    float lowLevel = marks.x, wadeDepth = marks.y, seaFloor = marks.z;
    vec2 under = texture2D(bed, vWorld.xz / bedSize + 0.5).rg;
    vec4 drift = texture2D(tile, vWorld.xz / 23.0 + seconds * vec2(0.008, -0.011));
    vec4 near = texture2D(tile, vWorld.xz / vec2(13.0, 10.0) + (drift.gb - 0.5) * 0.012 - seconds * 0.006);
    float depth = waterLevel - lowLevel - under.r;
    float froth = near.a - 0.5;

    // Foam goes by the distance from the waterline, so its band is as wide on level mud as on a steep beach.
    float lap = sin(seconds * 1.4 + drift.g * 5.0);
    float offshore = depth / under.g - 0.35 - 0.25 * lap + froth * 0.3;
    if (offshore < 0.0) discard;

    float banded = floor(depth / wadeDepth * 5.0 + (near.g - 0.5) * 0.5 + froth * 0.2) / 5.0;
    vec3 colour = mix(${glslColour(PALETTE.clearWater)}, ${glslColour(PALETTE.shallowWater)}, clamp(banded * 1.5 + 0.25, 0.0, 1.0));
    // The step to blue marks where a hero is out of their depth.
    if (banded >= 1.0) colour = mix(colour, ${glslColour(PALETTE.deepWater)}, min(1.0, banded - 0.35));
    float open = floor(smoothstep(-0.4, seaFloor + 0.15, under.r + froth * 0.08) * 4.0) / 4.0;
    colour = mix(colour, ${glslColour(PALETTE.openSea)}, open * open);
    float alpha = max(min(0.36 + banded * 0.45, 0.84), open);

    if (near.r < 0.17 * drift.g - 0.015) colour = mix(colour, ${glslColour(PALETTE.clearWater)}, 0.5 - 0.4 * alpha) * 1.15;
    if (near.b + drift.b < 0.45 && banded > 0.5) colour *= 0.84;

    bool lip = offshore < 0.2 + 0.06 * lap;
    bool lace = near.r < 0.3 - 0.2 * offshore + froth * 0.2;
    bool breaker = abs(offshore - 2.3 - 0.6 * lap) < drift.a * 0.2 - 0.06;
    bool crest = near.b + drift.a > 1.78;
    if (lip || lace || breaker || crest) {
      colour = ${glslColour(PALETTE.foam)};
      alpha = max(alpha, lip ? 1.0 : 0.7);
    }

    colour = shaded(colour, vec3(0.66, 0.72, 0.82), sunlightAt(vWorld, 1.0));

    // The haze leaves a little of the sea's colour, or there would be no horizon.
    gl_FragColor = vec4(hazed(colour, 0.3) * mix(vec3(1.0), vec3(0.7, 1.05, 1.15), smoothstep(fogNear, fogFar, vDepth)), alpha);
    #include <colorspace_fragment>
  }`;

/** The sea, out to the horizon: one sheet, coloured by the depth of the ground beneath it. */
export function createWater(map: GameMap, water: Water, worldUniforms: WorldUniforms): Mesh {
  const uniforms = {
    bed: { value: createBedTexture(map, water) },
    tile: { value: createWaterTile() },
    bedSize: { value: map.ground.side * map.ground.spacing },
    marks: { value: new Vector3(water.lowLevel, water.wadeDepth, seaFloorHeight(water) - water.lowLevel) },
  };
  const sheet = new Mesh(
    new PlaneGeometry(SEA_WIDTH, SEA_WIDTH, 15, 15).rotateX(-Math.PI / 2),
    createWorldMaterial(worldUniforms, {
      uniforms,
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
    }),
  );
  sheet.renderOrder = DRAW_ORDER.water;
  return sheet;
}

/** Height and slope at each point of the grid. Heights count from low water, where half floats are finest. */
function createBedTexture(map: GameMap, water: Water): DataTexture {
  const { ground } = map;
  const texels = new Uint16Array(ground.heights.length * 2);
  ground.heights.forEach((height, index) => {
    texels[index * 2] = DataUtils.toHalfFloat(map.hasTerrain ? height - water.lowLevel : -water.wadeDepth);
    texels[index * 2 + 1] = DataUtils.toHalfFloat(slopeAt(map, ground.xOf(index), ground.zOf(index)));
  });
  const texture = new DataTexture(texels, ground.side, ground.side, RGFormat, HalfFloatType);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
