// For the dev server and the test harness. A game imports none of this.
export { describeLinks, explainListenError, parseOptions, type ServerOptions } from './cli/index.ts';
export { buildMap, isSection } from './data/index.ts';
export { launch, type Launched } from './launch.ts';
export { projectAt, type Project } from './parts/project.ts';
export type { GameRoom } from './room/game-room.ts';
export { StartupError } from './startup-error.ts';
export { hashKey, openStorage, type Storage } from './storage/index.ts';
export { ModelFolders } from './art/index.ts';
