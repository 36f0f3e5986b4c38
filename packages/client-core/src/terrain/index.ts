export { slopeAt, type Cover } from './ground/cover.ts';
export type { ShadeMap } from './ground/shade-map.ts';
export { Model, around, ring, type Paint } from './model.ts';
export { CHUNK, Strip } from './strip.ts';
export { Terrain, disposeMeshes } from './terrain.ts';
export { createWorldMaterial, glslColour, type Conditions } from './world-material.ts';
export { CUTAWAY } from './cutaway.ts';
