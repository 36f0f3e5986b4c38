// For the engine's other packages and its tests. These names change freely, so a game imports none of them.
export { ModelFolders } from './art/model-folders.ts';
export { describeLinks } from './cli/links.ts';
export { explainListenError } from './cli/listen-error.ts';
export { parseOptions } from './cli/parse-options.ts';
export { buildMap } from './data/build-map.ts';
export { isSection } from './data/overlay.ts';
export { bundleFor, loadTexts, pageTexts, translatePage, type SourceText } from './data/texts/index.ts';
export { launch, type Launched } from './launch.ts';
export type { ServerPart } from './parts/define-server.ts';
export { projectAt } from './parts/project.ts';
export type { GameRoom } from './room/game-room.ts';
export type { DevServerMessage } from './serve.ts';
export { StartupError } from './startup-error.ts';
export { hashKey } from './storage/identity.ts';
export { NotSaved } from './storage/refusals.ts';
export { openStorage } from './storage/storage.ts';
