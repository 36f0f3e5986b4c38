export * from '../hero/movers/shove.ts';
