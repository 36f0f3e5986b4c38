export * from './define-feature.ts';
export * from './event.ts';
export * from './faults.ts';
export * from './feature.ts';
export * from './order.ts';
export * from './parts.ts';
