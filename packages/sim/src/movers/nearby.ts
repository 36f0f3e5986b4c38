export * from '../hero/movers/nearby.ts';
