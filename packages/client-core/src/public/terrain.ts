export { CUTAWAY } from '../terrain/cutaway.ts';
export { slopeAt, type Cover } from '../terrain/ground/cover.ts';
export { LowPolyModel, pointAround, regularPolygon, type FacetPaint } from '../terrain/low-poly-model.ts';
export { CHUNK, Strip } from '../terrain/strip.ts';
export type { Terrain } from '../terrain/terrain.ts';
export { createWorldMaterial, glslColour, type WorldUniforms } from '../terrain/world-material.ts';
