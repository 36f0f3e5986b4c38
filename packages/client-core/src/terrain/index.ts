export { slopeAt, type Cover } from './ground/cover.ts';
export { Model, around, ring, type Paint } from './model.ts';
export { CHUNK, Strip } from './strip.ts';
export { EngineTerrain, disposeMeshes, type Terrain } from './terrain.ts';
export { createWorldMaterial, glslColour, type Conditions } from './world-material.ts';
export { CUTAWAY } from './cutaway.ts';
