export * from './drifts.ts';
export * from './luck.ts';
