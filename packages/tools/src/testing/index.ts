// What a feature's tests build with.
export { startLink } from '../servers/link.ts';
export { sleep, until } from '../servers/until.ts';
export { itemsWith, makeItem, mapWith, worldWith } from './fixtures.ts';
export { launchGame, noticesOf, waitTicks } from './local-game.ts';
export { closeEmptyRooms, displace, serverSide } from './local-server.ts';
export type { GameSetup } from './serve-game.ts';
export { useSteadyClock } from './steady-clock.ts';
export { newIdentity, uidOf, visit, walkAway, walkTo, type Visitor } from './visitor.ts';
