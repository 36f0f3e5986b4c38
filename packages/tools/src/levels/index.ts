export { LevelFile, type ColouredFace, type Movement } from './level-file.ts';
export { TWO_MAPS, twoMapFiles } from './two-maps.ts';
export { moversLevel } from './movers-level.ts';
