export { requestAddress } from './address.ts';
export { isAllowedOrigin } from './origin.ts';
export { createApp } from './app.ts';
export { matchmakingRoute } from './matchmaking.ts';
