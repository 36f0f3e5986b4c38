export * from './wash-up.ts';
