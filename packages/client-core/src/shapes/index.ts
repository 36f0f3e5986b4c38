export * from './piece.ts';
export * from './solids.ts';
