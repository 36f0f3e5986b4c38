import { ensureInstalled } from './install.js';
import { buildQuietly, enterUsersFolder } from './run.js';

const SERVER = new URL('../apps/server/dist/main.js', import.meta.url);

ensureInstalled();
console.error('Building…');
buildQuietly();
enterUsersFolder();
await import(SERVER.href);
