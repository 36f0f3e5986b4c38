export type * from './ground.ts';
export * from './map-file.ts';
export * from './water.ts';
export * from './marker.ts';
