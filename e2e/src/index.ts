export { createHero, joinPage, openBrowser, openPage, type TestPage } from './browser.ts';
export { buildClient, buildGame, ROOT, scratchFolder } from './build.ts';
export { findProgram } from './find-program.ts';
export { startLink, type Link, type LinkConditions } from './link.ts';
export { cleanEnvironment, freePort, Program } from './program.ts';
export { PLAY_LINK, runServer, startServer, type ServerSetup, type TestServer } from './server.ts';
export { sleep, until } from './until.ts';
