// For the engine's other packages and its tests. These names change freely, so a game imports none of them.
export { connectEngine, type EngineConnectOptions } from './connect.ts';
export { EngineConnection } from './engine-connection.ts';
export type { Snap } from './heroes/heroes.ts';
export type { EndReason } from './link/ending.ts';
export { loadGameData, serverBase } from './link/game-data.ts';
export { guestNumber } from './guest.ts';
