export * from './arc.ts';
export * from './damage.ts';
