export * from './contract.ts';
export * from './data-formats.ts';
export * from './game-data.ts';
export * from './predicted-fields.ts';
export * from './versions.ts';
