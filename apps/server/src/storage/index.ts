export { readItems, writeItems } from './items.ts';
export type { Place } from './places.ts';
export { NotSaved, Superseded, Unavailable } from './refusals.ts';
export { openStorage, Storage, type StoredHero } from './storage.ts';
export type { Transaction } from './tables.ts';
