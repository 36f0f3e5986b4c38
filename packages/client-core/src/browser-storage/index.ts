export * from './string-set.ts';
