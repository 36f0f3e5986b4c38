export * from './crab.ts';
export * from './step-crab.ts';
