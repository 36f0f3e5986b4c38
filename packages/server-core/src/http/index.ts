export { sourceOf, type Source } from './address.ts';
export { createApp } from './app.ts';
export { isAllowedOrigin } from './origin.ts';
export { adviseOnOrigin } from './origin-advice.ts';
export { createReadiness } from './readiness.ts';
