export * from './activity.ts';
export type * from './figure-body.ts';
