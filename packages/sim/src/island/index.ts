export { HeightGrid, gridSide } from './height-grid.ts';
export { SPAWN_RADIUS } from './home.ts';
export { createIsland, perIsland, type Island } from './island.ts';
export { IslandError, MapDraft, type Stance } from './map-draft.ts';
export { createNoise, smoothstep, type Noise } from './noise.ts';
export { plainGround } from './plain-ground.ts';
export { createRandom, pickOne, type Random } from './random.ts';
export { dryHeight, seaFloorHeight } from './water-marks.ts';
