export { LevelFile, type ColouredFace } from './level-file.ts';
export { TWO_MAPS, twoMapFiles } from './two-maps.ts';
