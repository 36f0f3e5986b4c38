export { slopeAt, type Cover } from './ground/cover.ts';
export { LowPolyModel, pointAround, regularPolygon, type FacetPaint } from './low-poly-model.ts';
export { CHUNK, Strip } from './strip.ts';
export { EngineTerrain, disposeMeshes, type Terrain } from './terrain.ts';
export { createWorldMaterial, glslColour, type WorldUniforms } from './world-material.ts';
export { CUTAWAY } from './cutaway.ts';
