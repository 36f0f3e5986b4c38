// For the engine's other packages and its tests. These names change freely, so a game imports none of them.
export { ROOT } from '../project.ts';
export { scratchFolder } from '../servers/run-folder.ts';
export { startServer } from '../servers/server.ts';
export { mapOn } from './fixtures.ts';
export { addSystem, engineSide, launchHere } from './local-server.ts';
export { failWrites, runSql, writeSql } from './sqlite-file.ts';
export { joinOptionsFor, serverSpot, type Identity } from './visitor.ts';
export { Watcher } from './watcher.ts';
