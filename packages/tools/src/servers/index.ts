// Real server processes and bad networks, for tests and benchmarks alike. Nothing here needs a test runner.
export { ROOT, featureNames } from '../project.ts';
export { buildClient, buildGame } from './build-game.ts';
export { featuresInPlay } from './features-in-play.ts';
export { startLink, type Link, type LinkConditions } from './link.ts';
export { cleanEnvironment, freePort, Program, WITH_CHANNEL } from './program.ts';
export { FIXTURES, scratchFolder } from './run-folder.ts';
export { PLAY_LINK, runServer, startServer, type ServerSetup, type TestServer } from './server.ts';
export { sleep, until } from './until.ts';
