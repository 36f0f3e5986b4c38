export { sourceOf, type Source } from './address.ts';
export { createApp } from './app.ts';
export { batchWrites } from './batch-writes.ts';
export { adviseOnOrigin } from './origin-advice.ts';
export { isAllowedOrigin } from './origin.ts';
export { createReadiness } from './readiness.ts';
