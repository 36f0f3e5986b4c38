// For the engine's other packages and its tests. These names change freely, so a game imports none of them.
export { botIdentity } from './identity.ts';
