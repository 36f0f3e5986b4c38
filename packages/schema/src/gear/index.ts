export * from './body.ts';
export * from './parts.ts';
export * from './skeleton.ts';
export * from './slots.ts';
