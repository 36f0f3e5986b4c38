// For tests that run under Vitest.
export * from '../servers/index.ts';
export * from './fixtures.ts';
export * from './local-game.ts';
export {
  addSystem,
  closeEmptyRooms,
  displace,
  launchHere,
  serverSide,
  type LocalSetup,
} from './local-server.ts';
export type { GameSetup } from './serve-game.ts';
export * from './plain-data.ts';
export * from './sqlite-file.ts';
export * from './steady-clock.ts';
export * from './visitor.ts';
export * from './watcher.ts';
