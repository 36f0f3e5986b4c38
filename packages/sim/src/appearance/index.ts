export * from './resolve-outfit.ts';
