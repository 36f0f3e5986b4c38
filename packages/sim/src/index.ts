export * from './appearance/index.ts';
export * from './gear/index.ts';
export * from './island/index.ts';
