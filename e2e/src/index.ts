export * from '@tidewake/tools/internal/servers';
export { createHero, joinPage, openBrowser, openPage, type TestPage } from './browser.ts';
export { CALM_WORLD } from './calm-world.ts';
export { findProgram } from './find-program.ts';
export * from './interface.ts';
export * from './player.ts';
export { runAdmin } from './run-admin.ts';
export * from './services.ts';
export { openModule } from './sheets/open-module.ts';
