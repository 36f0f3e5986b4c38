export { HeightGrid, gridSide, seaFloorHeight } from './height-grid.ts';
export { IslandError, createIsland, type Island } from './island.ts';
export { createRandom } from './random.ts';
export { FOOTPRINTS, type Piece, type PieceKind } from './pieces.ts';
export { distanceToTrails, type Trail } from './trails.ts';
export type { FlatSpot } from './survey.ts';
export { createNoise, smoothstep, type Noise } from './noise.ts';
