export { readItems, writeItems } from './items.ts';
export type { SavedPlace } from './places.ts';
export { runOnce } from './receipts.ts';
export type { Stay } from './stays.ts';
export { NotSaved, Superseded, Unavailable } from './refusals.ts';
export { openStorage, Storage, type StoredHero } from './storage.ts';
export type { Transaction } from './tables.ts';
