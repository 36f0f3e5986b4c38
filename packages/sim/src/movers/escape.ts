export * from '../hero/movers/escape.ts';
