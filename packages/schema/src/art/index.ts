export * from './models.ts';
export * from './names.ts';
export * from './paths.ts';
export * from './level-names.ts';
