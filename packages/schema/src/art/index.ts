export * from './models.ts';
export { findName } from './names.ts';
export * from './paths.ts';
export * from './level-names.ts';
export * from './find-clip.ts';
export * from './find-nodes.ts';
