// For the engine's other packages and its tests. These names change freely, so a game imports none of them.
export type { Activity } from './activity/activity.ts';
export { ViewCamera } from './stage/view-camera.ts';
export type { EngineGame } from './game/game.ts';
