export * from './equip.ts';
export * from './inventory.ts';
export * from './starter.ts';
export * from './stored.ts';
